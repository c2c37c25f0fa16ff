package render

import "instancinglab/webgl"

// Offscreen is a framebuffer with colour and depth, for drawing out of sight.
type Offscreen struct {
	webgl.Framebuffer
	color, depth webgl.Renderbuffer
}

// NewOffscreen makes one, and leaves it bound.
func NewOffscreen(gl *webgl.Context, label string, width, height int) Offscreen {
	framebuffer := gl.CreateFramebuffer(label)
	gl.BindFramebuffer(framebuffer)
	attach := func(part string, attachment, format webgl.Enum) webgl.Renderbuffer {
		storage := gl.CreateRenderbuffer(label + "." + part)
		gl.BindRenderbuffer(storage)
		gl.RenderbufferStorage(format, width, height)
		gl.FramebufferRenderbuffer(attachment, storage)
		return storage
	}
	color := attach("color", webgl.COLOR_ATTACHMENT0, webgl.RGBA8)
	return Offscreen{framebuffer, color, attach("depth", webgl.DEPTH_ATTACHMENT, webgl.DEPTH_COMPONENT24)}
}

// Delete frees it. The zero value has nothing to free.
func (o Offscreen) Delete(gl *webgl.Context) {
	gl.Delete(o.Object)
	gl.Delete(o.color.Object)
	gl.Delete(o.depth.Object)
}
