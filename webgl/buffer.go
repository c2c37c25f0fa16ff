package webgl

// CreateBuffer is createBuffer.
func (c *Context) CreateBuffer(label string) Buffer {
	return Buffer{c.create("Buffer", label)}
}

// BindBuffer is bindBuffer.
func (c *Context) BindBuffer(target Enum, buffer Buffer) {
	c.call("bindBuffer", enum(target), object(buffer.Object))
}

// BindBufferBase is bindBufferBase.
func (c *Context) BindBufferBase(target Enum, index int, buffer Buffer) {
	c.call("bindBufferBase", enum(target), integer(index), object(buffer.Object))
}

// BindBufferRange is bindBufferRange.
func (c *Context) BindBufferRange(target Enum, index int, buffer Buffer, offset, size int) {
	c.call("bindBufferRange", enum(target), integer(index), object(buffer.Object), integer(offset), integer(size))
}

// BufferData is bufferData with contents.
func (c *Context) BufferData(target Enum, data []byte, usage Enum) {
	c.Counters.UploadedBytes += len(data)
	c.call("bufferData", enum(target), Arg{Kind: ArgBytes, Data: data}, enum(usage))
}

// BufferDataSize is bufferData with a size alone: the buffer holds zeros.
func (c *Context) BufferDataSize(target Enum, size int, usage Enum) {
	c.call("bufferData", enum(target), integer(size), enum(usage))
}

// BufferSubData is bufferSubData. The data passes through a staging array that
// never shrinks, so upload large buffers in pieces.
func (c *Context) BufferSubData(target Enum, offset int, data []byte) {
	c.Counters.UploadedBytes += len(data)
	c.call("bufferSubData", enum(target), integer(offset), Arg{Kind: ArgBytes, Data: data})
}

// CopyBufferSubData is copyBufferSubData.
func (c *Context) CopyBufferSubData(from, to Enum, fromOffset, toOffset, size int) {
	c.call("copyBufferSubData", enum(from), enum(to), integer(fromOffset), integer(toOffset), integer(size))
}

// GetBufferSubData is getBufferSubData.
func (c *Context) GetBufferSubData(target Enum, offset int, into []byte) {
	c.call("getBufferSubData", enum(target), integer(offset), Arg{Kind: ArgResults, Data: into})
}

// GetBufferParameter is getBufferParameter.
func (c *Context) GetBufferParameter(target, name Enum) int {
	return int(c.call("getBufferParameter", enum(target), enum(name)).number)
}

// CreateVertexArray is createVertexArray.
func (c *Context) CreateVertexArray(label string) VertexArray {
	return VertexArray{c.create("VertexArray", label)}
}

// BindVertexArray is bindVertexArray.
func (c *Context) BindVertexArray(array VertexArray) {
	c.call("bindVertexArray", object(array.Object))
}

// EnableVertexAttribArray is enableVertexAttribArray.
func (c *Context) EnableVertexAttribArray(location int) {
	c.call("enableVertexAttribArray", integer(location))
}

// DisableVertexAttribArray is disableVertexAttribArray.
func (c *Context) DisableVertexAttribArray(location int) {
	c.call("disableVertexAttribArray", integer(location))
}

// VertexAttribPointer is vertexAttribPointer.
func (c *Context) VertexAttribPointer(location, size int, kind Enum, normalized bool, stride, offset int) {
	c.call("vertexAttribPointer", integer(location), integer(size), enum(kind), boolean(normalized), integer(stride), integer(offset))
}

// VertexAttribDivisor is vertexAttribDivisor.
func (c *Context) VertexAttribDivisor(location, divisor int) {
	c.call("vertexAttribDivisor", integer(location), integer(divisor))
}

// BeginTransformFeedback is beginTransformFeedback.
func (c *Context) BeginTransformFeedback(mode Enum) {
	c.call("beginTransformFeedback", enum(mode))
}

// EndTransformFeedback is endTransformFeedback.
func (c *Context) EndTransformFeedback() {
	c.call("endTransformFeedback")
}
