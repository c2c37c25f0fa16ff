package webgpu

import (
	"strconv"
	"strings"
)

// Usage is GPUBufferUsage.
type Usage int

// The usages keep WebGPU's meanings.
const (
	MapRead      Usage = 0x1
	CopySrc      Usage = 0x4
	CopyDst      Usage = 0x8
	Index        Usage = 0x10
	Vertex       Usage = 0x20
	Uniform      Usage = 0x40
	Storage      Usage = 0x80
	Indirect     Usage = 0x100
	queryResolve Usage = 0x200
)

// These are of GPUTextureUsage.
const (
	textureCopySrc   = 0x1
	textureCopyDst   = 0x2
	textureBinding   = 0x4
	renderAttachment = 0x10
)

// CreateBuffer is createBuffer.
func (c *Context) CreateBuffer(label string, size int, usage Usage) *Object {
	buffer := c.own("Buffer", label, Dict{"size": size, "usage": int(usage)})
	buffer.size = size
	return buffer
}

// Size is a buffer's in bytes, and 0 for nil.
func (o *Object) Size() int {
	if o == nil {
		return 0
	}
	return o.size
}

// NewBuffer makes a buffer that holds the data, whose length is a multiple of 4.
func (c *Context) NewBuffer(label string, usage Usage, data []byte) *Object {
	buffer := c.CreateBuffer(label, len(data), usage|CopyDst)
	c.WriteBuffer(buffer, 0, data)
	return buffer
}

// WriteBuffer is the queue's writeBuffer.
func (c *Context) WriteBuffer(buffer *Object, offset int, data []byte) {
	c.Counters.UploadedBytes += len(data)
	c.use(Use{buffer.Label, ByCPU, true})
	c.call(c.queue, "writeBuffer", value(buffer), number(offset), Arg{Data: data})
}

// NewTexture uploads a square RGBA image and its smaller levels, and gives a view of it.
func (c *Context) NewTexture(label string, side int, levels ...[]byte) *Object {
	texture := c.own("Texture", label, Dict{
		"size": []any{side, side}, "format": "rgba8unorm", "mipLevelCount": len(levels), "usage": textureBinding | textureCopyDst,
	})
	for level, pixels := range levels {
		c.call(c.queue, "writeTexture", value(Dict{"texture": texture, "mipLevel": level}), Arg{Data: pixels},
			value(Dict{"bytesPerRow": 4 * side >> level}), value([]any{side >> level, side >> level}))
	}
	return c.viewOf(texture)
}

func (c *Context) viewOf(texture *Object) *Object {
	return &Object{Kind: "TextureView", Label: texture.Label, native: c.call(texture, "createView")}
}

// CreateSampler is createSampler.
func (c *Context) CreateSampler(label string, descriptor Dict) *Object {
	return c.create("Sampler", label, descriptor)
}

// variable is a binding of group 0, as a shader declares it.
type variable struct {
	binding int
	writes  bool
}

// CreateShaderModule is createShaderModule. A mistake in the code shows later, as
// an error of the device's.
func (c *Context) CreateShaderModule(label, code string) *Object {
	module := c.create("ShaderModule", label, Dict{"code": code})
	module.variables = map[string]variable{}
	for line := range strings.Lines(code) {
		// Such as: @group(0) @binding(1) var<storage, read_write> rocks: array<mat4x4f>;
		if rest, declares := strings.CutPrefix(line, "@group(0) @binding("); declares {
			digits, rest, _ := strings.Cut(rest, ")")
			head, _, _ := strings.Cut(rest, ":")
			binding, _ := strconv.Atoi(digits)
			module.variables[head[strings.LastIndex(head, " ")+1:]] = variable{binding, strings.Contains(head, "read_write")}
		}
	}
	return module
}

// CreateComputePipeline is createComputePipeline, for a module whose entry point has the module's label.
func (c *Context) CreateComputePipeline(module *Object) *Object {
	// Chrome before 121 does not look for the only entry point itself.
	compute := Dict{"module": module, "entryPoint": module.Label}
	pipeline := c.create("ComputePipeline", module.Label, Dict{"layout": "auto", "compute": compute})
	pipeline.variables = module.variables
	return pipeline
}

// RenderState is what differs between the pipelines that draw to the canvas.
type RenderState struct {
	// Vertex and Fragment are entry points.
	Vertex, Fragment string
	// Buffer is the layout of the vertex buffer, if there is one.
	Buffer Dict
	// Primitive is WebGPU's own descriptor, or nil for triangles seen from either side.
	Primitive Dict
	// Blended takes the fragment's colour as multiplied by its opacity.
	Blended, TestsDepth bool
}

// CreateRenderPipeline is createRenderPipeline. Its label is its vertex shader's entry point.
func (c *Context) CreateRenderPipeline(module *Object, state RenderState) *Object {
	vertex, target := Dict{"module": module, "entryPoint": state.Vertex}, Dict{"format": c.Format}
	if state.Buffer != nil {
		vertex["buffers"] = []any{state.Buffer}
	}
	if state.Blended {
		over := Dict{"operation": "add", "srcFactor": "one", "dstFactor": "one-minus-src-alpha"}
		target["blend"] = Dict{"color": over, "alpha": over}
	}
	depth := Dict{"format": depthFormat, "depthWriteEnabled": state.TestsDepth, "depthCompare": "always"}
	if state.TestsDepth {
		depth["depthCompare"] = "less"
	}
	pipeline := c.create("RenderPipeline", state.Vertex, Dict{
		"layout": "auto", "vertex": vertex, "primitive": state.Primitive, "depthStencil": depth,
		"fragment":    Dict{"module": module, "entryPoint": state.Fragment, "targets": []any{target}},
		"multisample": Dict{"count": c.Samples},
	})
	pipeline.variables, pipeline.triangles = module.variables, state.Primitive["topology"] == nil
	return pipeline
}

// Binding gives a shader's variable a buffer, a texture's view or a sampler. A
// buffer is bound from Offset on.
type Binding struct {
	Name     string
	Resource *Object
	Offset   int
}

// CreateBindGroup is createBindGroup, for group 0 of a pipeline.
func (c *Context) CreateBindGroup(pipeline *Object, bindings ...Binding) *Object {
	var entries []any
	var uses []Use
	for _, binding := range bindings {
		declared, found := pipeline.variables[binding.Name]
		if !found {
			panic(pipeline.Label + " has no binding named " + binding.Name)
		}
		var resource any = binding.Resource
		if binding.Resource.Kind == "Buffer" {
			resource = Dict{"buffer": binding.Resource, "offset": binding.Offset}
			uses = append(uses, Use{binding.Resource.Label, pipeline.Label, declared.writes})
		}
		entries = append(entries, Dict{"binding": declared.binding, "resource": resource})
	}
	layout := &Object{Kind: "BindGroupLayout", native: c.call(pipeline, "getBindGroupLayout", number(0))}
	group := c.create("BindGroup", pipeline.Label, Dict{"layout": layout, "entries": entries})
	group.uses = uses
	return group
}
