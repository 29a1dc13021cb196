"""What a desktop app is expected to have: menus, settings, a welcome, help and notices."""
