"""What all pictures share: the font, colours, shapes and icons. Pillow is imported on the first drawing."""
