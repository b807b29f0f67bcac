"""A multilingual knowledge base of the rules of Magic: The Gathering. Start from `open_base()`."""

from kb_server.errors import BadInput, NotFound
lazy from kb_server.api import KnowledgeBase, open_base

__all__ = ["BadInput", "KnowledgeBase", "NotFound", "open_base"]
