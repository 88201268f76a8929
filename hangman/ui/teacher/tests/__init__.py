"""The Tests page: setting, dictating and marking tests."""
