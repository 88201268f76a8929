// Runs the practice page. practice_page.py prepares the clues, tips and accepted spellings.
(function () {
  "use strict";

  const part = (name) => document.getElementById("spelling-" + name);
  const unit = JSON.parse(part("data").textContent);
  const speech = window.speechSynthesis;
  const VIEWS = ["study", "look", "question", "verdict", "done"];
  const USUAL_RATE = 0.9;
  const SLOW_RATE = 0.6;

  let waiting = []; // the words that are not right yet; the first is being asked
  let missed = new Set();
  let voiceHasFailed = false;

  // An online voice would send the words away, so only one on this device will do.
  function findVoice() {
    if (!speech || voiceHasFailed) {
      return undefined;
    }
    const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
    const language = unit.language.split("-")[0];
    const voices = speech
      .getVoices()
      .filter((voice) => voice.localService && tag(voice).split("-")[0] === language);
    const regional = voices.filter((voice) => tag(voice) === unit.language);
    return regional.find((voice) => voice.default) || regional[0] || voices[0];
  }

  function stopSpeaking() {
    if (speech) {
      speech.cancel();
    }
  }

  function sayWord(rate) {
    const voice = findVoice();
    if (!voice) {
      return;
    }
    stopSpeaking();
    for (const phrase of waiting[0].dictation) {
      const utterance = new SpeechSynthesisUtterance(phrase);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.rate = rate;
      utterance.onerror = onSpeechError;
      speech.speak(utterance);
    }
  }

  function onSpeechError(event) {
    if (voiceHasFailed || event.error === "canceled" || event.error === "interrupted") {
      return;
    }
    voiceHasFailed = true;
    if (!part("question").hidden) {
      ask();
    }
  }

  function show(view, focused) {
    stopSpeaking();
    for (const name of VIEWS) {
      part(name).hidden = name !== view;
    }
    part("progress").hidden = view === "study" || view === "done";
    const right = unit.words.length - waiting.length;
    part("count").textContent = right + " of " + unit.words.length + " right";
    part("bar").max = unit.words.length;
    part("bar").value = right;
    part(focused).focus();
  }

  function setText(name, text) {
    part(name).textContent = text;
    part(name).hidden = !text;
  }

  // The study list already has each word with its pattern marked.
  function setWord(name, word) {
    const listed = part("list").querySelectorAll(".word")[unit.words.indexOf(word)];
    part(name).textContent = "";
    part(name).appendChild(listed.cloneNode(true));
  }

  function shuffled(words) {
    const result = words.slice();
    for (let last = result.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  function start() {
    waiting = shuffled(unit.words);
    missed = new Set();
    ask();
  }

  function ask() {
    const word = waiting[0];
    if (!word) {
      finish();
    } else if (findVoice() || word.clues.length > 0) {
      showQuestion();
    } else {
      setWord("shown", word);
      show("look", "cover");
    }
  }

  function showQuestion() {
    const word = waiting[0];
    const hasVoice = Boolean(findVoice());
    setText("instruction", hasVoice ? "Listen, then write the word." : "Write the word.");
    setText("clues", word.clues.join("\n"));
    setText("outline", hasVoice ? "" : word.outline);
    part("listening").hidden = !hasVoice;
    part("answer").value = "";
    show("question", "answer");
    sayWord(USUAL_RATE);
  }

  function tidied(text) {
    const visible = text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "");
    let result = visible.replace(/[\u2018\u2019\u02bc]/g, "'").replace(/\s+/g, " ").trim();
    if (unit.ignoreAccents) {
      result = result.normalize("NFD").replace(/([a-z])[\u0300-\u036f]+/gi, "$1");
    }
    return result.normalize("NFC");
  }

  // A capital in the spelling must be there. An extra one is never wrong.
  function matches(answer, spelling) {
    const typed = Array.from(answer);
    const wanted = Array.from(spelling);
    const isSame = (letter, place) => [letter, letter.toUpperCase()].includes(typed[place]);
    return typed.length === wanted.length && wanted.every(isSame);
  }

  function check() {
    const answer = tidied(part("answer").value);
    if (answer) {
      const isRight = waiting[0].accepted.some((spelling) => matches(answer, spelling));
      showVerdict(part("answer").value.trim(), isRight);
    } else {
      part("answer").focus();
    }
  }

  function showVerdict(answer, isRight) {
    const word = waiting.shift();
    if (!isRight) {
      missed.add(word);
      waiting.push(word);
    }
    setText("headline", isRight ? "Correct!" : "Look closely. This word will come back.");
    part("verdict").className = isRight ? "right" : "wrong";
    part("typed").textContent = answer;
    part("yours").hidden = !answer;
    setWord("spelling", word);
    setText("pieces", isRight ? "" : word.pieces.join("\n"));
    setText("tip", isRight ? "" : word.tip);
    show("verdict", "next");
  }

  function finish() {
    const again = unit.words.filter((word) => missed.has(word)).map((word) => word.text);
    const firstTry = unit.words.length - again.length;
    setText("score", "Right on the first try: " + firstTry + " of " + unit.words.length + ".");
    setText("tricky", again.length > 0 ? "Practice these again soon: " + again.join(", ") : "");
    show("done", "again");
  }

  function repeat(rate) {
    sayWord(rate);
    part("answer").focus();
  }

  // There is no form, because a site's embed box may forbid forms.
  function onKey(event) {
    if (event.key !== "Enter" || event.isComposing) {
      return;
    }
    if (event.repeat) {
      event.preventDefault(); // a held key must not skip the correction
    } else if (event.target === part("answer")) {
      event.preventDefault();
      check();
    }
  }

  const actions = {
    start: start,
    again: start,
    cover: showQuestion,
    check: check,
    next: ask,
    repeat: () => repeat(USUAL_RATE),
    slowly: () => repeat(SLOW_RATE),
    reveal: () => showVerdict("", false),
    back: () => show("study", "start"),
  };
  for (const [name, action] of Object.entries(actions)) {
    part(name).addEventListener("click", action);
  }
  part("practice").addEventListener("keydown", onKey);
  findVoice(); // some browsers list their voices only a while after they are first asked
  part("on-paper").hidden = true;
  part("start").hidden = false;
})();
