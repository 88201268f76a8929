"""What pupils and teachers do, shared by the window and the terminal. No Tk."""
