"""The voice: the real flite and espeak-ng making audio, and stand-ins for the other systems'."""

import array
import base64
import json
import os
import shutil
import sys
import time
import wave

import pytest

from hangman import bank
from hangman.speech import LANGUAGES, Voice, engine, voice, windows

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs espeak-ng and #! scripts")

ESPEAK = shutil.which("espeak-ng")
FLITE = shutil.which("flite")
AWKWARD = ["-v", "$(touch x)", "'; exit; '", "café naïve", "<b>&amp;"]

# Every stand-in starts with this, and calls note() for each thing it is asked to say.
PRELUDE = """
import json, os, subprocess, sys, time
def note(text, **more):
    with open(os.path.join(FOLDER, "calls"), "a") as calls:
        print(json.dumps(dict(text=text, argv=sys.argv[1:], pid=os.getpid(), **more)), file=calls)
"""
RECORDER = f"""
text = sys.stdin.read()
audio = os.path.join(FOLDER, f"{{os.getpid()}}.wav")
done = subprocess.run(
    [{ESPEAK!r}, *sys.argv[1:], "-x", "-w", audio], input=text.encode(), stdout=subprocess.PIPE
)
note(text.strip(), audio=audio, phonemes=done.stdout.decode().strip())
sys.exit(done.returncode)
"""
# The real flite, playing to a sound card that is a file.
FLITE_RECORDER = f"""
text = sys.stdin.read()
audio = os.path.join(FOLDER, f"{{os.getpid()}}.raw")
with open(card := audio + ".conf", "w") as lines:
    print('pcm.default {{ type file slave.pcm {{ type null }} file "%s" }}' % audio, file=lines)
command = [{FLITE!r}, "-ps", *sys.argv[1:]]
done = subprocess.run(command, input=text, text=True, stdout=-1, env=dict(ALSA_CONFIG_PATH=card))
if sys.argv[1:] == ["-lv"]:
    print(done.stdout)
else:
    note(text.strip(), audio=audio, phonemes=done.stdout.strip(), program="flite")
sys.exit(done.returncode)
"""
# Says "forever" until it is ended, and loses its audio device at "unplug".
TALKER = """
text = sys.stdin.read().strip()
note(text)
if text == "forever":
    time.sleep(60)
if text == "unplug":
    print("error: No such device", file=sys.stderr)
"""
SAY = """
if sys.argv[1:] == ["-v", "?"]:
    print("Albert              en_US    # Hello! My name is Albert.")
    print("Bad News            en_US    # The light you see")
    print("Daniel              en_GB    # Hello! My name is Daniel.")
    print("Eddy (French (France)) fr_FR    # Bonjour!")
    print("Samantha (Enhanced) en_US    # Hello! My name is Samantha.")
else:
    note(sys.stdin.read().strip())
"""
POWERSHELL = """
owing = False
for line in sys.stdin:
    note(line.strip())
    if owing:
        print("done", flush=True)
    if line.endswith(" dW5wbHVn\\n"):  # unplug
        sys.exit(1)
    owing = line.endswith(" Zm9yZXZlcg==\\n")  # forever
    if line.strip() and not owing:
        print("done", flush=True)
"""
SAPI = (
    """
first = sys.stdin.readline().strip()
if first == "list":
    print("A voice's own library may print anything.")
    for name, language in [("Broken", "de-DE"), ("Hedda", "de-DE"), ("David", "en-US"),
                           ("Hazel", "en-GB"), ("Zoë", "en-US")]:
        print(json.dumps(dict(name=name, language=language, token="token " + name)))
elif "Broken" in first:
    sys.exit(1)
else:
    note(json.loads(first))
print("done", flush=True)
"""
    + POWERSHELL
)


class Computer:
    """A computer whose only speech program is the one that a test installs."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch, self.voices = folder, monkeypatch, []
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setenv("SYSTEMROOT", str(folder))
        monkeypatch.setenv("PYTHONUTF8", "1")
        monkeypatch.setattr(voice, "PAUSE", 0.01)
        python = type("sys", (), {"executable": str(folder / "python")})
        monkeypatch.setattr(windows, "sys", python)

    def install(self, body, system="linux", name=""):
        name = (
            name
            or {
                "linux": "espeak-ng",
                "darwin": "say",
                "win32": "System32/WindowsPowerShell/v1.0/powershell.exe",
            }[system]
        )
        program = self.folder / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!{sys.executable} -S\nFOLDER = {str(self.folder)!r}{PRELUDE}{body}")
        program.chmod(0o755)
        self.monkeypatch.setattr(voice, "sys", type("sys", (), {"platform": system}))

    def voice(self, language="en-US", wanted=""):
        self.voices.append(Voice(language, wanted))
        return self.voices[-1]

    def calls(self, count):
        """The calls so far, once there are that many. The first is the probe."""
        log = self.folder / "calls"
        until(lambda: log.exists() and log.read_text().count("\n") >= count)
        return [json.loads(line) for line in log.read_text().splitlines()]


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer = Computer(tmp_path, monkeypatch)
    yield computer
    for each in computer.voices:
        each.close()


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def running(call):
    return os.path.exists(f"/proc/{call['pid']}")


def samples(call):
    if call["audio"].endswith(".raw"):
        with open(call["audio"], "rb") as audio:
            return array.array("h", audio.read())
    with wave.open(call["audio"]) as audio:
        return array.array("h", audio.readframes(audio.getnframes()))


def test_the_probe_is_silent_and_each_phrase_is_heard_in_turn(computer):
    computer.install(RECORDER)
    computer.voice().say("heron", "", "The heron stood still.", "heron")
    probe, *spoken = computer.calls(4)
    assert not any(samples(probe))
    assert [call["text"] for call in spoken] == ["heron", "The heron stood still.", "heron"]
    assert all(max(samples(call)) > 5000 for call in spoken)


@pytest.mark.parametrize(
    ("body", "name"), [(RECORDER, "espeak-ng"), (FLITE_RECORDER, "flite")], ids=["espeak", "flite"]
)
def test_slower_takes_longer(computer, body, name):
    computer.install(body, name=name)
    speaker = computer.voice()
    speaker.say("necessary")
    computer.calls(2)
    speaker.say("necessary", slow=True)
    _, usual, slow = computer.calls(3)
    assert len(samples(slow)) > 1.3 * len(samples(usual))


def test_espeak_has_every_language_offered_and_tells_accents_apart(computer):
    computer.install(RECORDER)
    assert [code for code in LANGUAGES if not computer.voice(code).wait()] == []
    for count, code in enumerate(("en-US", "en-GB"), 1):
        computer.voice(code).say("tomato")
        calls = computer.calls(len(LANGUAGES) + 2 * count)
    assert "eI" in calls[-3]["phonemes"]
    assert "A:" in calls[-1]["phonemes"]


@pytest.mark.parametrize(("language", "accent"), [("en-CA", "en-us"), ("en-AU", "en-gb")])
def test_a_country_with_no_voice_gets_the_nearest_accent(computer, language, accent):
    computer.install(RECORDER)
    computer.voice(language)
    assert accent in computer.calls(1)[0]["argv"]


@pytest.fixture
def both(computer):
    computer.install(RECORDER)
    computer.install(FLITE_RECORDER, name="flite")
    return computer


def test_flite_speaks_english_after_a_silent_probe(both):
    speaker = both.voice("en-GB")
    speaker.say("heron", "don’t")
    probe, heron, apostrophe = both.calls(3)
    assert (speaker.name, speaker.names[-1]) == ("Flite: American man", "eSpeak")
    assert max(map(abs, samples(probe))) < 300 < 5000 < max(samples(heron))
    assert heron["phonemes"] == "pau hh eh r ax n pau"
    assert apostrophe["text"] == "don't"


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("Scarecrow", "s k eh r k r ow"),
        ("scarecrows", "s k eh r k r ow z"),
        ("haven't", "hh ae v ax n t"),
        ("thousandth", "th aw z ax n d th"),
        (bank.entry("wound").sentence, "w uw n d"),
        ("She wound the clock.", "w aw n d"),
        ("The long a sound is spelled “ai”.", "l ao ng ey s aw n d ih z s p eh l d ey ay"),
    ],
)
def test_flite_is_corrected_where_it_would_say_another_word(both, text, phonemes):
    both.voice("en-US").say(text)
    assert f" {phonemes} " in both.calls(2)[1]["phonemes"]


def test_each_voice_that_is_offered_sounds_different(both):
    first = both.voice()
    first.wait()
    heard = set()
    for count, name in enumerate(first.names, 1):
        both.voice(wanted=name).say("heron")
        heard.add(samples(both.calls(1 + 2 * count)[-1]).tobytes())
        assert both.voices[-1].name == name
    assert len(heard) == 4


def test_a_chosen_voice_that_has_gone_gives_way_to_the_best(both):
    speaker = both.voice("fr-FR", "Flite: Scottish man")
    assert (speaker.wait(), speaker.name, speaker.names) == (True, "eSpeak", ["eSpeak"])


def test_a_word_with_accents_goes_to_espeak_or_else_loses_them(both):
    speaker = both.voice()
    speaker.say("résumé")
    call = both.calls(2)[-1]
    assert (call["text"], call.get("program")) == ("résumé", None)
    (both.folder / "espeak-ng").unlink()
    speaker.say("café")
    assert both.calls(3)[-1]["phonemes"] == "pau k ax f ey pau"


def test_flite_takes_no_text_for_an_option_or_a_file(both):
    both.voice().say("-o x.wav", "/etc/passwd", "$(touch x)")
    probe, *spoken = both.calls(4)
    assert all(call["argv"] == probe["argv"] for call in spoken)
    assert "s l ae sh" in spoken[1]["phonemes"]


def test_espeak_takes_over_when_flite_finds_no_audio_device(computer, monkeypatch):
    computer.install(RECORDER)
    (computer.folder / "flite").symlink_to(FLITE)
    (computer.folder / "no-cards.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(computer.folder / "no-cards.conf"))
    speaker = computer.voice()
    assert (speaker.wait(), speaker.name, len(speaker.names)) == (True, "eSpeak", 4)


def test_text_that_looks_like_a_command_is_only_spoken(computer):
    computer.install(RECORDER)
    computer.voice().say(*AWKWARD, "[[cat]]", "\x010A cat\x00\ud800", "cat")
    probe, *awkward, bracketed, controlled, cat = computer.calls(len(AWKWARD) + 4)
    assert [call["text"] for call in awkward] == AWKWARD
    assert all(call["argv"] == probe["argv"] for call in awkward)
    assert bracketed["phonemes"] == cat["phonemes"]
    assert max(samples(controlled)) > 5000  # obeyed, Ctrl+A 0A would set the volume to nothing


def test_real_espeak_without_an_audio_device_is_no_voice(computer, monkeypatch):
    (computer.folder / "espeak-ng").symlink_to(ESPEAK)
    (computer.folder / "no-cards.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(computer.folder / "no-cards.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{computer.folder}/no-server")
    assert computer.voice().wait() is False


def test_alsa_warnings_alone_do_not_lose_the_voice(computer):
    computer.install('print("ALSA lib pcm.c:8570: underrun, error recovered", file=sys.stderr)')
    assert computer.voice().wait() is True


def test_a_missing_program_is_no_voice(computer):
    speaker = computer.voice()
    assert speaker.wait() is False
    speaker.say("nothing happens")
    assert speaker.available is False


@pytest.mark.parametrize("language", ["xx-YY", "en\0"])
def test_an_unknown_language_is_no_voice(computer, language):
    computer.install(RECORDER)
    assert computer.voice(language).wait() is False


def test_a_stuck_program_is_given_up_and_ended(computer, monkeypatch):
    computer.install("note(''); time.sleep(60)")
    speaker = computer.voice()
    [probe] = computer.calls(1)
    assert speaker.available is None
    monkeypatch.setattr(engine, "time", type("time", (), {"monotonic": lambda: float("inf")}))
    assert speaker.wait() is False
    assert not running(probe)


@pytest.mark.parametrize(("body", "system"), [(TALKER, "linux"), (POWERSHELL, "win32")])
def test_a_failure_in_mid_test_withdraws_the_voice(computer, body, system):
    computer.install(body, system)
    speaker = computer.voice()
    assert speaker.wait() is True
    speaker.say("unplug")
    until(lambda: speaker.available is False)


def test_a_new_word_stops_the_last_one_and_the_rest_of_its_phrases(computer):
    computer.install(TALKER)
    speaker = computer.voice()
    speaker.say("forever", "never reached")
    computer.calls(2)
    speaker.say("next")
    _, first, second = computer.calls(3)
    assert not running(first)
    assert second["text"] == "next"
    assert speaker.available is True


def test_stop_ends_the_program_and_keeps_the_voice(computer):
    computer.install(TALKER)
    speaker = computer.voice()
    speaker.say("forever")
    call = computer.calls(2)[-1]
    speaker.stop()
    until(lambda: not running(call))
    assert speaker.available is True


@pytest.mark.parametrize(
    ("body", "system", "calls"),
    [
        (TALKER, "linux", 2),
        (POWERSHELL, "win32", 2),
        ("note(''); time.sleep(60)", "linux", 1),
        ("note(''); time.sleep(60)", "win32", 1),
    ],
    ids=["speaking", "speaking on Windows", "probing", "probing on Windows"],
)
def test_closing_leaves_no_process(computer, body, system, calls):
    computer.install(body, system)
    speaker = computer.voice()
    speaker.say("forever")
    call = computer.calls(calls)[-1]
    assert running(call)
    speaker.close()
    assert not running(call)
    assert speaker.wait() is False


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en-US", "Samantha (Enhanced)"),
        ("en-GB", "Daniel"),
        ("en-AU", "Daniel"),
        ("fr-CA", "Eddy (French (France))"),
    ],
)
def test_a_mac_uses_the_nearest_serious_voice(computer, language, name):
    computer.install(SAY, "darwin")
    computer.voice(language).say("[[volm 0]] -v")
    call = computer.calls(2)[-1]
    assert call["argv"] == ["-v", name, "-r", "160", "-f", "-"]
    assert call["text"] == "volm 0   -v"


def test_a_mac_never_dictates_german_with_an_english_voice(computer):
    computer.install(SAY, "darwin")
    assert computer.voice("de-DE").wait() is False


def test_windows_keeps_one_powershell_and_sends_it_text_as_data(computer):
    computer.install(POWERSHELL, "win32")
    computer.voice("fr-FR").say(*AWKWARD, slow=True)
    probe, *spoken = computer.calls(len(AWKWARD) + 1)
    assert probe["text"] == "fr-FR"
    assert {call["pid"] for call in spoken} == {probe["pid"]}
    assert [base64.b64decode(call["text"].removeprefix("-5 ")).decode() for call in spoken] == (
        AWKWARD
    )
    assert '"' not in probe["argv"][-1]


def test_windows_cuts_a_phrase_short_and_goes_on_with_the_next(computer):
    computer.install(POWERSHELL, "win32")
    speaker = computer.voice()
    speaker.say("forever")
    computer.calls(2)
    speaker.say("a", "b")
    assert [call["text"] for call in computer.calls(5)[2:]] == ["", "-1 YQ==", "-1 Yg=="]


def test_a_locked_down_powershell_is_no_voice(computer):
    computer.install("sys.exit('Only core types are supported in this language mode.')", "win32")
    assert computer.voice().wait() is False


@pytest.mark.parametrize(
    ("language", "wanted", "name"),
    [
        ("en-CA", "", "David"),
        ("en-AU", "", "Hazel"),
        ("en-US", "Zoë", "Zoë"),
        ("de-DE", "", "Hedda"),
    ],
)
def test_windows_prefers_sapi_and_its_nearest_working_voice(computer, language, wanted, name):
    computer.install("note('powershell')", "win32")
    computer.install(SAPI, "win32", "python")
    computer.voice(language, wanted).say("é")
    assert [call["text"] for call in computer.calls(2)] == [f"token {name}", "-1 w6k="]


def test_windows_falls_back_to_powershell_when_sapi_fails(computer):
    computer.install(POWERSHELL, "win32")
    computer.install("sys.exit(1)", "win32", "python")
    computer.voice().say("a")
    assert [call["text"] for call in computer.calls(2)] == ["en-US", "-1 YQ=="]
