package webgpu

import "slices"

// Use is a buffer being read or written.
type Use struct {
	Buffer string
	// By is a pipeline's label, ByCPU or ByClear.
	By     string
	Writes bool
}

const (
	// ByCPU is the Use of an upload or a read-back.
	ByCPU = "cpu"
	// ByClear is that of clearBuffer.
	ByClear = "clear"
)

// Uses are all since the last Reset, in the order in which they were first made.
func (c *Context) Uses() []Use { return c.uses }

func (c *Context) use(uses ...Use) {
	for _, use := range uses {
		if !slices.Contains(c.uses, use) {
			c.uses = append(c.uses, use)
		}
	}
}

// Encoder is the one GPUCommandEncoder that is recording.
type Encoder struct{ c *Context }

// Pass is its one open pass, of either kind.
type Pass struct{ c *Context }

// CreateCommandEncoder is createCommandEncoder. The one before must have been submitted.
func (c *Context) CreateCommandEncoder() Encoder {
	c.encoder.native = c.call(c.device, "createCommandEncoder")
	return Encoder{c}
}

// Submit finishes the commands, and hands them to the queue.
func (c *Context) Submit(Encoder) {
	c.copyTimestamps()
	c.present()
	c.commands.native = c.call(&c.encoder, "finish")
	c.call(c.queue, "submit", value(c.submitted))
}

// ClearBuffer is clearBuffer.
func (e Encoder) ClearBuffer(buffer *Object, offset, size int) {
	e.c.use(Use{buffer.Label, ByClear, true})
	e.c.call(&e.c.encoder, "clearBuffer", value(buffer), number(offset), number(size))
}

// CopyBufferToBuffer is copyBufferToBuffer.
func (e Encoder) CopyBufferToBuffer(from *Object, fromOffset int, to *Object, toOffset, size int) {
	e.c.call(&e.c.encoder, "copyBufferToBuffer", value(from), number(fromOffset), value(to), number(toOffset), number(size))
}

// BeginComputePass is beginComputePass.
func (e Encoder) BeginComputePass() Pass {
	c := e.c
	descriptor := noDescriptor
	if c.frames.timing {
		descriptor, c.frames.computed = c.frames.timedCompute, true
	}
	c.pass.Kind, c.pass.native = "ComputePassEncoder", c.call(&c.encoder, "beginComputePass", value(descriptor))
	return Pass{c}
}

var noDescriptor = Dict{}

// BeginRenderPass is beginRenderPass on the picture, cleared to black, with a depth buffer.
func (e Encoder) BeginRenderPass() Pass {
	c := e.c
	c.pass.Kind, c.pass.native = "RenderPassEncoder", c.call(&c.encoder, "beginRenderPass", value(c.renderPass()))
	return Pass{c}
}

// SetPipeline is setPipeline.
func (p Pass) SetPipeline(pipeline *Object) {
	p.c.pipeline = pipeline
	p.c.call(&p.c.pass, "setPipeline", value(pipeline))
}

// SetBindGroup is setBindGroup, for group 0.
func (p Pass) SetBindGroup(group *Object) {
	p.c.use(group.uses...)
	p.c.call(&p.c.pass, "setBindGroup", number(0), value(group))
}

// SetVertexBuffer is setVertexBuffer, for slot 0.
func (p Pass) SetVertexBuffer(buffer *Object) {
	p.c.call(&p.c.pass, "setVertexBuffer", number(0), value(buffer))
}

// SetIndexBuffer is setIndexBuffer, for 32-bit indices.
func (p Pass) SetIndexBuffer(buffer *Object) {
	p.c.call(&p.c.pass, "setIndexBuffer", value(buffer), value("uint32"))
}

// SetScissorRect is setScissorRect.
func (p Pass) SetScissorRect(x, y, width, height int) {
	p.c.call(&p.c.pass, "setScissorRect", number(x), number(y), number(width), number(height))
}

// DispatchWorkgroups is dispatchWorkgroups.
func (p Pass) DispatchWorkgroups(x int) { p.c.call(&p.c.pass, "dispatchWorkgroups", number(x)) }

// DispatchWorkgroupsIndirect is dispatchWorkgroupsIndirect.
func (p Pass) DispatchWorkgroupsIndirect(buffer *Object, offset int) {
	p.indirect("dispatchWorkgroupsIndirect", buffer, offset)
}

// Draw is draw.
func (p Pass) Draw(vertices, instances int) { p.direct("draw", vertices, instances) }

// DrawIndexed is drawIndexed.
func (p Pass) DrawIndexed(indices, instances int) { p.direct("drawIndexed", indices, instances) }

// DrawIndexedIndirect is drawIndexedIndirect.
func (p Pass) DrawIndexedIndirect(buffer *Object, offset int) {
	p.c.Counters.DrawCalls++
	p.indirect("drawIndexedIndirect", buffer, offset)
}

func (p Pass) direct(name string, vertices, instances int) {
	counters := &p.c.Counters
	counters.DrawCalls++
	counters.Instances += instances
	if p.c.pipeline.triangles {
		counters.Triangles += vertices / 3 * instances
	}
	p.c.call(&p.c.pass, name, number(vertices), number(instances))
}

func (p Pass) indirect(name string, buffer *Object, offset int) {
	p.c.use(Use{buffer.Label, p.c.pipeline.Label, false})
	p.c.call(&p.c.pass, name, value(buffer), number(offset))
}

// End is end.
func (p Pass) End() { p.c.call(&p.c.pass, "end") }
