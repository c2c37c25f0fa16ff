package webgl

// Uniform is a WebGLUniformLocation. Setting one that the program lacks does
// nothing, as in WebGL.
type Uniform struct {
	location *Object
	counted  bool
}

// GetUniformLocation is getUniformLocation.
func (c *Context) GetUniformLocation(program Program, name string) Uniform {
	location := &Object{Kind: "UniformLocation", Label: name}
	c.record.Result = location
	location.native = c.call("getUniformLocation", object(program.Object), text(name)).native
	c.record.Result = nil
	if location.native == nil {
		return Uniform{}
	}
	return Uniform{location: location}
}

// Counted marks a uniform that carries per-instance data, so that its bytes
// count as uploaded. A camera's few bytes a frame do not.
func (u Uniform) Counted() Uniform {
	u.counted = true
	if u.location != nil {
		u.location.PerInstance = true
	}
	return u
}

func (c *Context) at(uniform Uniform, components int) Arg {
	if uniform.counted {
		c.Counters.UploadedBytes += 4 * components
	}
	return object(uniform.location)
}

// Uniform1i is uniform1i.
func (c *Context) Uniform1i(uniform Uniform, x int) {
	c.call("uniform1i", c.at(uniform, 1), integer(x))
}

// Uniform4i is uniform4i.
func (c *Context) Uniform4i(uniform Uniform, x, y, z, w int) {
	c.call("uniform4i", c.at(uniform, 4), integer(x), integer(y), integer(z), integer(w))
}

// Uniform1f is uniform1f.
func (c *Context) Uniform1f(uniform Uniform, x float32) {
	c.call("uniform1f", c.at(uniform, 1), float(x))
}

// Uniform2f is uniform2f.
func (c *Context) Uniform2f(uniform Uniform, x, y float32) {
	if uniform.counted && c.isDirect() {
		c.Counters.UploadedBytes += 4 * 2
		c.imports.aimAt(uniform.location)
		c.imports.check(importedUniform2f(x, y))
		return
	}
	c.call("uniform2f", c.at(uniform, 2), float(x), float(y))
}

// Uniform3f is uniform3f.
func (c *Context) Uniform3f(uniform Uniform, x, y, z float32) {
	c.call("uniform3f", c.at(uniform, 3), float(x), float(y), float(z))
}

// Uniform4f is uniform4f.
func (c *Context) Uniform4f(uniform Uniform, x, y, z, w float32) {
	c.call("uniform4f", c.at(uniform, 4), float(x), float(y), float(z), float(w))
}

// Uniform1fv is uniform1fv.
func (c *Context) Uniform1fv(uniform Uniform, values []float32) {
	c.call("uniform1fv", c.at(uniform, len(values)), c.copied(values))
}

// UniformMatrix4fv is uniformMatrix4fv for one or more column-major matrices,
// not transposed.
func (c *Context) UniformMatrix4fv(uniform Uniform, matrices []float32) {
	if uniform.counted && len(matrices) == 16 && c.isDirect() {
		c.Counters.UploadedBytes += 4 * 16
		c.imports.aimAt(uniform.location)
		c.imports.check(importedUniformMatrix4fv(&matrices[0]))
		return
	}
	c.call("uniformMatrix4fv", c.at(uniform, len(matrices)), boolean(false), c.copied(matrices))
}

// copied lets the caller's values stay on its stack.
func (c *Context) copied(values []float32) Arg {
	c.floats = append(c.floats[:0], values...)
	return Arg{Kind: ArgFloats, Data: Bytes(c.floats)}
}
