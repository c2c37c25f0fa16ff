package webgl

func (c *Context) countDraw(mode Enum, vertices, instances int) {
	c.Counters.DrawCalls++
	c.Counters.Instances += instances
	switch mode {
	case TRIANGLES:
		c.Counters.Triangles += vertices / 3 * instances
	case POINTS:
		c.Counters.Points += vertices * instances
	}
}

func (c *Context) draw(name string, args ...Arg) {
	around := c.Hooks.Around
	if around == nil || c.surrounded.Name != "" {
		c.call(name, args...)
		return
	}
	c.surrounded.Name = name
	c.surrounded.Args = append(c.surrounded.Args[:0], args...)
	around(&c.surrounded, false)
	c.call(name, args...)
	around(&c.surrounded, true)
	c.surrounded.Name = ""
}

// DrawArrays is drawArrays.
func (c *Context) DrawArrays(mode Enum, first, count int) {
	c.countDraw(mode, count, 1)
	if c.isDirect() {
		c.imports.aimAtContext()
		c.imports.check(importedDrawArrays(mode, int32(first), int32(count)))
		return
	}
	c.draw("drawArrays", enum(mode), integer(first), integer(count))
}

// DrawArraysInstanced is drawArraysInstanced.
func (c *Context) DrawArraysInstanced(mode Enum, first, count, instances int) {
	c.countDraw(mode, count, instances)
	c.draw("drawArraysInstanced", enum(mode), integer(first), integer(count), integer(instances))
}

// DrawElements is drawElements.
func (c *Context) DrawElements(mode Enum, count int, kind Enum, offset int) {
	c.countDraw(mode, count, 1)
	if c.isDirect() {
		c.imports.aimAtContext()
		c.imports.check(importedDrawElements(mode, int32(count), kind, int32(offset)))
		return
	}
	c.draw("drawElements", enum(mode), integer(count), enum(kind), integer(offset))
}

// DrawElementsInstanced is drawElementsInstanced.
func (c *Context) DrawElementsInstanced(mode Enum, count int, kind Enum, offset, instances int) {
	c.countDraw(mode, count, instances)
	c.draw("drawElementsInstanced", enum(mode), integer(count), enum(kind), integer(offset), integer(instances))
}

// MultiDrawElementsInstancedWEBGL is the method of WEBGL_multi_draw, which
// GetExtension must have found. It counts as one draw call, and Hooks.Around
// does not see it. The browser gets the three lists as one array.
func (c *Context) MultiDrawElementsInstancedWEBGL(mode Enum, counts []int32, kind Enum, offsets, instances []int32) {
	draws, calls := len(counts), c.Counters.DrawCalls
	for index, count := range counts {
		c.countDraw(mode, int(count), int(instances[index]))
	}
	c.Counters.DrawCalls = calls + 1
	c.ints = append(append(append(c.ints[:0], counts...), offsets[:draws]...), instances[:draws]...)
	lists := Arg{Kind: ArgInts, Data: Bytes(c.ints)}
	c.call("multiDrawElementsInstancedWEBGL",
		enum(mode), lists, integer(0), enum(kind), lists, integer(draws), lists, integer(2*draws), integer(draws))
}

// Clear is clear.
func (c *Context) Clear(mask Enum) { c.call("clear", enum(mask)) }

// ClearColor is clearColor.
func (c *Context) ClearColor(red, green, blue, alpha float32) {
	c.call("clearColor", float(red), float(green), float(blue), float(alpha))
}

// Viewport is viewport.
func (c *Context) Viewport(x, y, width, height int) {
	c.call("viewport", integer(x), integer(y), integer(width), integer(height))
}

// Scissor is scissor.
func (c *Context) Scissor(x, y, width, height int) {
	c.call("scissor", integer(x), integer(y), integer(width), integer(height))
}

// Enable is enable.
func (c *Context) Enable(capability Enum) { c.call("enable", enum(capability)) }

// Disable is disable.
func (c *Context) Disable(capability Enum) { c.call("disable", enum(capability)) }

// BlendFunc is blendFunc.
func (c *Context) BlendFunc(source, destination Enum) {
	c.call("blendFunc", enum(source), enum(destination))
}

// DepthMask is depthMask.
func (c *Context) DepthMask(write bool) { c.call("depthMask", boolean(write)) }

// ColorMask is colorMask.
func (c *Context) ColorMask(red, green, blue, alpha bool) {
	c.call("colorMask", boolean(red), boolean(green), boolean(blue), boolean(alpha))
}

// ProvokingVertexWEBGL is provokingVertexWEBGL, of the extension WEBGL_provoking_vertex.
func (c *Context) ProvokingVertexWEBGL(convention Enum) {
	c.call("provokingVertexWEBGL", enum(convention))
}
