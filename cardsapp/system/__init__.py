"""What the program needs from the computer: paths, language, the log, threads, memory and SDL."""
