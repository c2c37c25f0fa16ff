package webgpu

const depthFormat = "depth32float"

// targets are what a render pass draws into. The picture is a texture of its own,
// copied to the canvas, because a canvas that has been shown cannot be read.
type targets struct {
	width, height int
	textures      []*Object
	pass          Dict
	// shown stands for the canvas's texture, which is new in every frame.
	shown *Object
	// copy has the arguments that copy the picture there.
	copy [3]Arg
	// drawn is set once the encoder has a render pass.
	drawn bool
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
	t, size := targets{width: width, height: height, shown: &Object{Kind: "Texture", Label: "canvas"}}, []any{width, height}
	attachment := func(label, format string, samples, usage int) *Object {
		t.textures = append(t.textures, c.own("Texture", label, Dict{"size": size, "format": format, "sampleCount": samples, "usage": renderAttachment | usage}))
		return c.viewOf(t.textures[len(t.textures)-1])
	}
	picture := attachment("picture", c.Format, 1, textureCopySrc)
	color := Dict{"view": picture, "loadOp": "clear", "storeOp": "store", "clearValue": []any{0, 0, 0, 1}}
	if c.Samples > 1 {
		color["view"], color["resolveTarget"], color["storeOp"] = attachment("multisampled", c.Format, c.Samples, 0), picture, "discard"
	}
	depth := Dict{"view": attachment("depth", depthFormat, c.Samples, 0), "depthLoadOp": "clear", "depthStoreOp": "discard", "depthClearValue": 1}
	t.pass = Dict{"colorAttachments": []any{color}, "depthStencilAttachment": depth}
	t.copy = [3]Arg{value(Dict{"texture": t.textures[0]}), value(Dict{"texture": t.shown}), value(size)}
	c.targets = t
	return width, height
}

func (c *Context) renderPass() Dict {
	t := &c.targets
	t.drawn, t.pass["timestampWrites"] = true, nil
	if c.frames.timing {
		t.pass["timestampWrites"] = c.frames.timedRender
	}
	return t.pass
}

func (c *Context) present() {
	if t := &c.targets; t.drawn {
		t.drawn, t.shown.native = false, c.call(c.canvas, "getCurrentTexture")
		c.call(&c.encoder, "copyTextureToTexture", t.copy[:]...)
	}
}

// PresentAgain puts the last picture back on the canvas, where it can be read until the task ends.
func (c *Context) PresentAgain() {
	if c.targets.drawn = c.targets.shown != nil; c.targets.drawn {
		c.encoder.native = c.call(c.device, "createCommandEncoder")
		c.Submit(Encoder{c})
	}
}
