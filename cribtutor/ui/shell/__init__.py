"""What surrounds the screens: the window, its menus, notices and navigation."""
