"""Uses a widget as the browser script does, without a browser."""

from xml.etree import ElementTree

from polgames_edu.screens.base.page import PARTS


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.sent = []
        widget.send = lambda message, buffers=None: self.sent.append(message)

    @property
    def frame(self):
        return self.widget.get_state()["_frame"]

    def html(self, *parts):
        return "".join(self.widget._page.parts[name] for name in parts or PARTS)

    def tree(self, *parts):
        """Parsing also proves the markup well-formed, which the still picture needs."""
        return ElementTree.fromstring(f"<div>{self.html(*parts)}</div>")

    def text(self, *parts):
        tree = self.tree(*parts)
        for hidden in tree.findall(".//*[@hidden]"):
            del hidden[:]
        return " ".join(" ".join(tree.itertext()).split())

    def controls(self, do=None):
        """What can be pressed now: a dialog covers everything else."""
        layer = self.tree("overlay", "notice") if self.html("overlay") else self.tree()
        off = {e for group in layer.iterfind(".//*[@aria-disabled]") for e in group.iter()}
        usable = (e for e in layer.iterfind(".//*[@data-do]") if e not in off)
        return [element for element in usable if do in (None, element.get("data-do"))]

    def offers(self, do):
        """In a child's menu, what lies behind "For grown-ups" counts too."""
        if self.controls(do) or not self.controls("grown_ups"):
            return bool(self.controls(do))
        is_behind = bool(self.send("grown_ups").controls(do))
        self.send("menu")
        return is_behind

    def _look_for(self, do, arg):
        """Turn to the menu's other page, or go through the teacher's door, if need be."""
        if do in ("choose", "backup") and self.frame["layout"] == "lobby":
            offered = [card.get("data-arg") for card in self.controls(do)]
            if not offered or arg not in (None, *offered):
                self.send("choose", "teacher")
        elif not self.controls(do):
            if self.controls("grown_ups"):
                self.send("grown_ups")
            elif self.html("overlay") and self.controls("menu"):
                self.send("menu")

    def send(self, do, arg=None, fields=None, data=None, at=None):
        """Send an action, whether or not the page offers it."""
        at = self.frame["at"] if at is None else at
        message = {"do": do, "arg": arg, "fields": fields, "at": at, "view": "test"}
        self.widget._handle_custom_msg(message, [] if data is None else [memoryview(data)])
        return self

    def press(self, do, arg=None, **more):
        """Use a control that is on the page: by default, the first with this action."""
        self._look_for(do, arg)
        offered = [control.get("data-arg") for control in self.controls(do)]
        assert offered, f"No {do!r} on the page: {self.text()}"
        arg = offered[0] if arg is None else str(arg)
        assert arg in offered or offered[0] is None, f"No {do!r} with {arg!r}, only {offered}"
        return self.send(do, arg, **more)

    def reload(self):
        """A new view of a board with a secret on show asks before it draws."""
        return self.send("appeared") if self.frame["secret"] else self

    def wait_for_computer(self):
        while self.frame["pause"]:
            self.send("computer")
        return self
