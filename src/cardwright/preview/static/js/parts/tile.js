// The pixels that a tile takes beside its picture, as .tile and .caption in gallery.css set them.
export const PADDING = 22;
export const CAPTION = 30;
