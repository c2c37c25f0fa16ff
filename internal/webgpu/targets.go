package webgpu

const depthFormat = "depth32float"

// targets are what a render pass draws into, beside the canvas's own texture.
type targets struct {
	width, height int
	textures      []*Object
	// texture and view stand for the canvas's, which are new in every frame.
	texture, view *Object
	pass          Dict
}

// Resize sets the canvas's size in pixels if it differs, and returns it.
func (c *Context) Resize(width, height int) (int, int) {
	limit := c.Limit("maxTextureDimension2D")
	width, height = min(width, limit), min(height, limit)
	if width == c.targets.width && height == c.targets.height {
		return width, height
	}
	for _, texture := range c.targets.textures {
		c.Destroy(texture)
	}
	c.backend.resize(width, height)
	t := targets{width: width, height: height, texture: &Object{Kind: "Texture", Label: "canvas"}, view: &Object{Kind: "TextureView", Label: "canvas"}}
	attachment := func(label, format string) *Object {
		texture := c.own("Texture", label, Dict{"size": []any{width, height}, "format": format, "sampleCount": c.Samples, "usage": renderAttachment})
		t.textures = append(t.textures, texture)
		return c.viewOf(texture)
	}
	color := Dict{"view": t.view, "loadOp": "clear", "storeOp": "store", "clearValue": []any{0, 0, 0, 1}}
	if c.Samples > 1 {
		color["view"], color["resolveTarget"], color["storeOp"] = attachment("multisampled", c.Format), t.view, "discard"
	}
	depth := Dict{"view": attachment("depth", depthFormat), "depthLoadOp": "clear", "depthStoreOp": "discard", "depthClearValue": 1}
	t.pass = Dict{"colorAttachments": []any{color}, "depthStencilAttachment": depth}
	c.targets = t
	return width, height
}

func (c *Context) renderPass() Dict {
	t := &c.targets
	t.texture.native = c.call(c.canvas, "getCurrentTexture")
	t.view.native = c.call(t.texture, "createView")
	t.pass["timestampWrites"] = nil
	if c.frames.timing {
		t.pass["timestampWrites"] = c.frames.timedRender
	}
	return t.pass
}
