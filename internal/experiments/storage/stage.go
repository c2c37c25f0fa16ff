package storage

import (
	"math/bits"

	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

// stage is what the three methods share: the frame's uniforms, the backdrop, the
// rock's meshes, and the buffer of matrices.
type stage struct {
	gpu      *webgpu.Context
	uniforms uniforms
	// These bind the uniforms, and a sampler for every image.
	frame, sampler webgpu.Binding
	backdrop       *backdrop
	ownModelSet    bool

	model             *scene.Model
	finest            lod.Level
	vertices, indices *webgpu.Object
	image             webgpu.Binding
	// meshes are the draws of the levels from finest on, with no instances.
	meshes [lod.Impostor]drawArguments

	// rocks holds a matrix for each of capacity rocks.
	rocks    *webgpu.Object
	capacity int

	// encoder and pass are those of the frame being recorded.
	encoder webgpu.Encoder
	pass    webgpu.Pass
}

// drawArguments are drawIndexedIndirect's. The last, the first instance, is always 0.
type drawArguments struct{ indices, instances, firstIndex, baseVertex, _ uint32 }

const drawBytes = 20

func newStage(given *lab.Stage) *stage {
	gpu := given.GPU
	gpu.Samples = 1 + 3*render.Bit(given.Values.On("aa"))
	model := scene.RockModel(given.Values.Int("detail"))
	s := &stage{gpu: gpu, model: model, finest: lod.MeshLevel(model.Triangles()), ownModelSet: given.Model != nil}
	s.frame = bind("frame", gpu.NewBuffer("frame", webgpu.Uniform, s.uniforms.bytes()))
	s.sampler = bind("smoothly", gpu.CreateSampler("smoothly", webgpu.Dict{
		"addressModeU": "repeat", "addressModeV": "repeat", "magFilter": "linear", "minFilter": "linear",
	}))
	image := model.Parts[0].Image
	s.image = bind("image", gpu.NewTexture("rock.image", image.Width, mipmapsOf(image)...))
	s.backdrop = newBackdrop(s, given.Values.On("backdrop"))

	var all scene.Mesh
	for level := s.finest; level < lod.Impostor; level++ {
		s.meshes[level] = drawArguments{indices: uint32(len(model.Indices)), firstIndex: uint32(len(all.Indices)), baseVertex: uint32(len(all.Vertices))}
		all.Vertices, all.Indices = append(all.Vertices, model.Vertices...), append(all.Indices, model.Indices...)
		model, _ = lod.Coarser(model)
	}
	s.vertices = gpu.NewBuffer("rock.vertices", webgpu.Vertex, webgl.Bytes(all.Vertices))
	s.indices = gpu.NewBuffer("rock.indices", webgpu.Index, webgl.Bytes(all.Indices))
	s.uniforms.rockArea, s.uniforms.finest = s.model.Area()/4, uint32(s.finest)
	return s
}

func bind(name string, resource *webgpu.Object) webgpu.Binding {
	return webgpu.Binding{Name: name, Resource: resource}
}

// module is a file of shaders/, labelled by what it does.
func (s *stage) module(label string) *webgpu.Object {
	return s.gpu.CreateShaderModule(label, shaders.Source("storage/"+label+".wgsl"))
}

// meshPipeline draws the rock's mesh with the vertex shader of that name.
func (s *stage) meshPipeline(name string) *webgpu.Object {
	return s.gpu.CreateRenderPipeline(s.module(name), webgpu.RenderState{
		Vertex: name, Fragment: "shade", Buffer: vertexLayout("vertex", "float32x3", "float32x3", "float32x2"),
		Primitive: webgpu.Dict{"cullMode": "back"}, TestsDepth: true,
	})
}

// vertexLayout is for floats that lie side by side, at locations from 0 on.
func vertexLayout(stepMode string, formats ...string) webgpu.Dict {
	var attributes []any
	offset := 0
	for location, format := range formats {
		attributes = append(attributes, webgpu.Dict{"shaderLocation": location, "format": format, "offset": offset})
		offset += 4 * int(format[len(format)-1]-'0')
	}
	return webgpu.Dict{"arrayStride": offset, "stepMode": stepMode, "attributes": attributes}
}

// mostMatrices is how many one binding can hold.
func (s *stage) mostMatrices() int {
	return s.gpu.Limit("maxStorageBufferBindingSize") / render.MatrixBytes
}

// grow makes room for so many matrices, and gives the buffer that has been replaced,
// for the caller to destroy. Doubling spares a dragged slider a new buffer at every step.
func (s *stage) grow(rocks int) (grown bool, old *webgpu.Object) {
	if rocks <= s.capacity {
		return false, nil
	}
	// The lists of a level are bound at multiples of 256 bytes.
	s.capacity, old = max(1<<bits.Len(uint(rocks-1)), 64), s.rocks
	s.rocks = s.gpu.CreateBuffer("rocks", s.capacity*render.MatrixBytes, webgpu.Storage|webgpu.CopyDst|webgpu.CopySrc)
	return true, old
}

// beginDrawing starts the render pass with the backdrop, and leaves the rock's mesh set.
func (s *stage) beginDrawing(frame *lab.Frame) {
	s.pass = s.encoder.BeginRenderPass()
	s.backdrop.draw(s.pass, frame)
	s.pass.SetVertexBuffer(s.vertices)
	s.pass.SetIndexBuffer(s.indices)
}

// submit uploads the frame's uniforms, which the queue does ahead of the commands.
func (s *stage) submit() {
	s.gpu.WriteBuffer(s.frame.Resource, 0, s.uniforms.bytes())
	s.gpu.Submit(s.encoder)
}

// mipmapsOf halves a square image again and again. WebGPU has no call for that.
func mipmapsOf(image *scene.Image) [][]byte {
	levels := [][]byte{image.Pixels}
	for side := image.Width / 2; side > 0; side /= 2 {
		fine, coarse := levels[len(levels)-1], make([]byte, 4*side*side)
		for at := range coarse {
			first := at/(4*side)*16*side + at%(4*side)/4*8 + at%4
			coarse[at] = byte((int(fine[first]) + int(fine[first+4]) + int(fine[first+8*side]) + int(fine[first+8*side+4]) + 2) / 4)
		}
		levels = append(levels, coarse)
	}
	return levels
}
