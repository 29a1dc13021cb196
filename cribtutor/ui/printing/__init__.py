"""Pages for a PDF, a printer or a preview, painted by the same art as the screen."""
