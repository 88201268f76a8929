"""The languages that a teacher can choose for the voice: code, then name."""

LANGUAGES = {
    "en-US": "English (United States)",
    "en-GB": "English (United Kingdom)",
    "en-AU": "English (Australia)",
    "en-CA": "English (Canada)",
    "en-IN": "English (India)",
    "en-IE": "English (Ireland)",
    "nl-NL": "Dutch",
    "fr-FR": "French (France)",
    "fr-CA": "French (Canada)",
    "de-DE": "German",
    "el-GR": "Greek",
    "it-IT": "Italian",
    "pl-PL": "Polish",
    "pt-BR": "Portuguese (Brazil)",
    "pt-PT": "Portuguese (Portugal)",
    "ru-RU": "Russian",
    "es-ES": "Spanish (Spain)",
    "es-MX": "Spanish (Mexico)",
    "sv-SE": "Swedish",
}
