"""What cardwright writes: PDF, pictures, exports, manifests and web pages."""
