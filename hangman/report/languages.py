"""The languages in which pages go home. The Spanish is model-translated."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple


class Language(NamedTuple):
    code: str  # as in HTML's lang attribute
    translations: Mapping[str, str]  # by the English text

    def text(self, english: str, **values: object) -> str:
        """The text in this language, with a value in place of each {name}."""
        return self.translations.get(english, english).format(**values)

    def counted(self, number: int, thing: str) -> str:
        return f"{number:,} {self.text(thing if number == 1 else thing + 's')}"

    def long_date(self, day: date) -> str:
        month = self.text(f"{day:%B}")
        return self.text("{month} {day}, {year}", month=month, day=day.day, year=day.year)

    def short_date(self, day: date) -> str:
        return self.text("{month} {day}", month=self.text(f"{day:%B}")[:3], day=day.day)


_SPANISH = {
    # The study list
    "Study list": "Lista de estudio",
    "Say each word and read its sentence. Then cover it, write it, and check each letter.": (
        "Lee en voz alta cada palabra y su oración. Luego tapa la palabra, escríbela y revisa "
        "cada letra."
    ),
    "Tip:": "Consejo (en inglés):",
    # The page for home
    "Spelling report": "Informe de ortografía en inglés",
    "How to help": "Cómo ayudar",
    "For five minutes a day, say a few of these words, and have your child write each one from "
    "memory. Check it together, and let them try a missed word again later.": (
        "Durante cinco minutos al día, muéstrele o dígale a su hijo o hija algunas de estas "
        "palabras y pídale que escriba cada una de memoria. Revísenlas juntos y deje que más "
        "tarde vuelva a intentar las que falló."
    ),
    "Word": "Palabra",
    "How it is going": "Cómo va",
    "Times right": "Aciertos",
    "Misspelled as": "Escribió",
    "mastered": "dominada",
    "right from memory": "bien de memoria",
    "right after seeing it": "bien tras verla",
    "needs practice": "falta práctica",
    "not tried yet": "sin intentar",
    "not recorded": "sin registrar",
    "{part} of {whole}": "{part} de {whole}",
    "A word is mastered once it is right from memory on {days} different days.": (
        "Una palabra está dominada cuando la escribe bien de memoria en {days} días distintos."
    ),
    "Hangman is counted apart: {won} of {rounds} won.": (
        "El juego del ahorcado se cuenta aparte: ganó {won} de {rounds}."
    ),
    "round": "partida",
    "rounds": "partidas",
    "word": "palabra",
    "words": "palabras",
    "{tried:,} of {given:,} words tried.": "Ha intentado {tried:,} de {given:,} palabras.",
    "{shown} of {words} are shown, with those that need practice first.": (
        "Se muestran {shown} de {words}, empezando por las que necesitan práctica."
    ),
    "These words were not given.": "No se le asignaron estas palabras.",
    "Test scores": "Calificaciones",
    "from {day}": "desde el {day}",
    "to {day}": "hasta el {day}",
    "Week": "Semana",
    "Unit": "Unidad",
    "Pretest": "Prueba previa",
    "Test": "Prueba",
    "absent": "ausente",
    "excused": "justificada",
    "unfinished": "sin terminar",
    "{share} in pretests": "{share} en las pruebas previas",
    "{share} in tests": "{share} en las pruebas",
    "Average: {averages}.": "Promedio: {averages}.",
    "The table has the latest {shown} of {weeks} weeks.": (
        "La tabla muestra las últimas {shown} de {weeks} semanas."
    ),
    "No test yet.": "Todavía no ha hecho ninguna prueba.",
    "Practice tests": "Pruebas de práctica",
    "First": "Primera",
    "Latest": "Última",
    "Tries": "Intentos",
    "Date": "Fecha",
    "{count} answered": "contestó {count}",
    "{count} seen": "vio {count}",
    "Tests that a student starts alone are practice, and never a grade.": (
        "Las pruebas que hace por su cuenta son de práctica y nunca cuentan como calificación."
    ),
    "These are the latest {shown} of {units} units.": (
        "Estas son las últimas {shown} de {units} unidades."
    ),
    "This year": "Este año",
    "{words} tried": "Ha intentado {words}",
    "{count} right from memory": "escribe {count} bien de memoria",
    "{count} of them mastered": "de las cuales domina {count}",
    "Other words to practice: {words}.": "Otras palabras para practicar: {words}.",
    "{words} and {count} more": "{words} y {count} más",
    "{typed} for {word}": "{typed} en vez de {word}",
    "The pattern to work on is “{pattern}” ({examples}). {tip}": (
        "El patrón que conviene practicar es “{pattern}” ({examples}). Consejo (en inglés): {tip}"
    ),
    # Dates
    "{month} {day}, {year}": "{day} de {month} de {year}",
    "{month} {day}": "{day} {month}",
    "January": "enero",
    "February": "febrero",
    "March": "marzo",
    "April": "abril",
    "May": "mayo",
    "June": "junio",
    "July": "julio",
    "August": "agosto",
    "September": "septiembre",
    "October": "octubre",
    "November": "noviembre",
    "December": "diciembre",
}

ENGLISH = Language("en", {})
SPANISH = Language("es", _SPANISH)
