"""Released hub configurations name this class. The widgets now bring back their own views."""

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager as Contents

__all__ = ["Contents"]
