from gi.repository import Gio, GLib

from .waiting import TIMEOUT


class Bus:
    """A connection to a D-Bus bus, in Python's types."""

    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )

    def call(self, name, path, method, signature="", *arguments):
        """`method` includes its interface. A lone result comes without its tuple."""
        interface, member = method.rsplit(".", 1)
        parameters = GLib.Variant(f"({signature})", arguments)
        result = self.connection.call_sync(
            name, path, interface, member, parameters, None, 0, TIMEOUT * 1000
        ).unpack()
        return result[0] if len(result) == 1 else result

    def call_daemon(self, member, *arguments):
        daemon = "org.freedesktop.DBus"
        return self.call(daemon, "/org/freedesktop/DBus", f"{daemon}.{member}", *arguments)

    def has_owner(self, name):
        return self.call_daemon("NameHasOwner", "s", name)

    def close(self):
        self.connection.close_sync()
