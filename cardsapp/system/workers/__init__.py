"""Long work off the interface thread: `ProcessWorker` for calculations, `ThreadWorker` for files and art."""
