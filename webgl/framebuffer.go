package webgl

// CreateFramebuffer is createFramebuffer.
func (c *Context) CreateFramebuffer(label string) Framebuffer {
	return Framebuffer{c.create("Framebuffer", label)}
}

// BindFramebuffer is bindFramebuffer, for both drawing and reading.
func (c *Context) BindFramebuffer(framebuffer Framebuffer) {
	c.call("bindFramebuffer", enum(FRAMEBUFFER), object(framebuffer.Object))
}

// CreateRenderbuffer is createRenderbuffer.
func (c *Context) CreateRenderbuffer(label string) Renderbuffer {
	return Renderbuffer{c.create("Renderbuffer", label)}
}

// BindRenderbuffer is bindRenderbuffer, on its only target.
func (c *Context) BindRenderbuffer(renderbuffer Renderbuffer) {
	c.call("bindRenderbuffer", enum(RENDERBUFFER), object(renderbuffer.Object))
}

// RenderbufferStorage is renderbufferStorage.
func (c *Context) RenderbufferStorage(format Enum, width, height int) {
	c.call("renderbufferStorage", enum(RENDERBUFFER), enum(format), integer(width), integer(height))
}

// FramebufferRenderbuffer is framebufferRenderbuffer.
func (c *Context) FramebufferRenderbuffer(attachment Enum, renderbuffer Renderbuffer) {
	c.call("framebufferRenderbuffer", enum(FRAMEBUFFER), enum(attachment), enum(RENDERBUFFER), object(renderbuffer.Object))
}

// FramebufferTextureLayer is framebufferTextureLayer, for level 0.
func (c *Context) FramebufferTextureLayer(attachment Enum, texture Texture, layer int) {
	c.call("framebufferTextureLayer", enum(FRAMEBUFFER), enum(attachment), object(texture.Object), integer(0), integer(layer))
}

// ReadPixels is readPixels as RGBA bytes, bottom row first. It waits for the
// GPU.
func (c *Context) ReadPixels(x, y, width, height int, into []byte) {
	c.call("readPixels", integer(x), integer(y), integer(width), integer(height),
		enum(RGBA), enum(UNSIGNED_BYTE), Arg{Kind: ArgResults, Data: into})
}
