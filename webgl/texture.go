package webgl

// CreateTexture is createTexture.
func (c *Context) CreateTexture(label string) Texture {
	return Texture{c.create("Texture", label)}
}

// ActiveTexture is activeTexture(TEXTURE0 + unit).
func (c *Context) ActiveTexture(unit int) {
	c.call("activeTexture", enum(TEXTURE0+Enum(unit)))
}

// BindTexture is bindTexture.
func (c *Context) BindTexture(target Enum, texture Texture) {
	c.call("bindTexture", enum(target), object(texture.Object))
}

// TexImage2D is texImage2D for level 0 of an RGBA texture. With kind FLOAT the
// pixels are float32 values; nil leaves the texture black.
func (c *Context) TexImage2D(target, internalFormat Enum, width, height int, kind Enum, pixels []byte) {
	data := c.pixels(kind, pixels)
	if pixels == nil && kind == FLOAT {
		// Firefox warns of a partial upload to a texture that was given null.
		data = Arg{Kind: ArgZeros, Number: float64(4 * width * height)}
	}
	c.call("texImage2D", enum(target), integer(0), enum(internalFormat), integer(width), integer(height),
		integer(0), enum(RGBA), enum(kind), data)
}

// TexSubImage2D is texSubImage2D for level 0 of an RGBA texture.
func (c *Context) TexSubImage2D(target Enum, x, y, width, height int, kind Enum, pixels []byte) {
	c.call("texSubImage2D", enum(target), integer(0), integer(x), integer(y), integer(width), integer(height),
		enum(RGBA), enum(kind), c.pixels(kind, pixels))
}

// pixels picks the array type, which WebGL requires to match the texel type.
func (c *Context) pixels(kind Enum, data []byte) Arg {
	c.Counters.UploadedBytes += len(data)
	switch {
	case data == nil:
		return object(nil)
	case kind == FLOAT:
		return Arg{Kind: ArgFloats, Data: data}
	default:
		return Arg{Kind: ArgBytes, Data: data}
	}
}

// TexParameteri is texParameteri.
func (c *Context) TexParameteri(target, name, value Enum) {
	c.call("texParameteri", enum(target), enum(name), enum(value))
}

// GenerateMipmap is generateMipmap.
func (c *Context) GenerateMipmap(target Enum) { c.call("generateMipmap", enum(target)) }

// TexStorage3D is texStorage3D.
func (c *Context) TexStorage3D(target Enum, levels int, internalFormat Enum, width, height, depth int) {
	c.call("texStorage3D", enum(target), integer(levels), enum(internalFormat), integer(width), integer(height), integer(depth))
}
