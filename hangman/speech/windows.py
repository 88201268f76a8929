"""Speech on Windows: System.Speech, in one PowerShell that is kept because it is slow to start.

The script is fixed. It reads the language, then a line for each phrase: the rate and the text in
base64. It answers "done" to each. Any line cuts the phrase before it short, so an empty one means
stop. It ends on any error, such as constrained language mode, and at the end of its input.
"""

import base64
import os
import queue
import subprocess
import threading
from collections.abc import Iterator
from contextlib import suppress

from hangman.speech.engine import Mute, watch

# No double quotes, which the command line would eat, and every statement ends itself.
SCRIPT = """
$ErrorActionPreference = 'Stop';
Add-Type -AssemblyName System.Speech;
$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;
$lines = New-Object System.IO.StreamReader ([Console]::OpenStandardInput());
$language = $lines.ReadLine();
$all = @($voice.GetInstalledVoices() | Where-Object { $_.Enabled } |
    ForEach-Object { $_.VoiceInfo });
$fit = @($all | Where-Object { $_.Culture.Name -eq $language }) +
    @($all | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $language.Split('-')[0] });
if ($fit.Count -eq 0) { exit 1 };
$voice.SelectVoice($fit[0].Name);
$voice.SetOutputToDefaultAudioDevice();
$voice.Volume = 0;
$voice.Speak('a');
$voice.Volume = 100;
Register-ObjectEvent -InputObject $voice -EventName SpeakCompleted -SourceIdentifier spoken;
[Console]::Out.WriteLine('done');
$next = $lines.ReadLineAsync();
while ($null -ne ($line = $next.Result)) {
    $next = $lines.ReadLineAsync();
    if ($line -eq '') { continue };
    $rate, $text = $line.Split(' ');
    $voice.Rate = [int]$rate;
    $prompt = $voice.SpeakAsync(
        [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($text)));
    while (-not $prompt.IsCompleted -and -not $next.Wait(20)) { };
    $cut = -not $prompt.IsCompleted;
    if ($cut) { $voice.SpeakAsyncCancelAll() };
    $outcome = (Wait-Event -SourceIdentifier spoken).SourceEventArgs;
    Remove-Event -SourceIdentifier spoken;
    if ($outcome.Error -and -not $cut) { exit 1 };
    [Console]::Out.WriteLine('done');
}
"""
STARTING = 8.0  # seconds; the day's first PowerShell on an old computer needs several


class PowerShell:
    def __init__(self, language: str) -> None:
        self._language = language
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()  # False: the script ended
        self._owed = 0  # answers still to come, counting those for phrases cut short
        # By its full path: Windows would look in the current folder first.
        windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
        program = os.path.join(windows, "System32", "WindowsPowerShell", "v1.0", "powershell.exe")
        self._shell = subprocess.Popen(
            [program, "-NoProfile", "-NonInteractive", "-Command", " ".join(SCRIPT.split())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # Windows cannot wait on a pipe with a time limit, so a thread waits without one.
        threading.Thread(target=self._listen, name="speech answers", daemon=True).start()

    def probe(self, hush: threading.Event) -> None:
        self._ask(self._language, watch("", hush, STARTING))

    def speak(self, text: str, slow: bool, hush: threading.Event) -> None:
        encoded = base64.b64encode(text.encode()).decode()
        self._ask(f"{-5 if slow else -1} {encoded}", watch(text, hush))

    def close(self) -> None:
        assert self._shell.stdin
        self._shell.kill()
        self._shell.wait()
        with suppress(OSError):  # it may hold a line that could not be sent
            self._shell.stdin.close()

    def _ask(self, line: str, waits: Iterator[float]) -> None:
        self._send(line)
        self._owed += 1
        for seconds in waits:
            with suppress(queue.Empty):
                if not self._answers.get(timeout=seconds):
                    raise Mute
                self._owed -= 1
                if not self._owed:
                    return
        self._send("")

    def _send(self, line: str) -> None:
        assert self._shell.stdin
        self._shell.stdin.write(line.encode() + b"\n")
        self._shell.stdin.flush()

    def _listen(self) -> None:
        assert self._shell.stdout
        with self._shell.stdout as lines:
            for line in lines:
                if line.strip().endswith(b"done"):  # a UTF-8 console may put a BOM first
                    self._answers.put(True)
        self._answers.put(False)
