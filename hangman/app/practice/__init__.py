"""Practice activities. Each is a module here whose `steps(turn)` yields what the pupil sees."""

# The module's name, which is also the value of --activity, and its entry in the Practice menu.
ACTIVITIES = {"learn": "&Learn", "review": "&Review", "test": "Spelling &Test"}
