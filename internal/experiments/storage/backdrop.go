package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

// backdrop is render.Backdrop on WebGPU, and the outline of a frozen frustum.
type backdrop struct {
	layers  []layer
	frustum layer
}

// layer is one draw. Its buffer is nil if the shader makes the vertices itself.
type layer struct {
	pipeline, group, buffer *webgpu.Object
	vertices, instances     int
}

func newBackdrop(s *stage, visible bool) *backdrop {
	gpu := s.gpu
	module := gpu.CreateShaderModule("backdrop", shaders.Source("storage/backdrop.wgsl"))
	b := &backdrop{frustum: s.newLayer(module, webgpu.RenderState{
		Vertex: "frustum", Fragment: "dithered", Buffer: vertexLayout("vertex", "float32x3"),
		Primitive: webgpu.Dict{"topology": "line-list"}, TestsDepth: true,
	}, webgl.Bytes(belt.FrustumEdges), len(belt.FrustumEdges), 1)}
	if visible {
		const quad = 6
		sky := scene.NightSky()
		clouds := bind("clouds", gpu.NewTexture("planet.clouds", sky.Clouds.Width, sky.Clouds.Pixels))
		glow := webgpu.RenderState{Vertex: "sky", Fragment: "dithered", Buffer: vertexLayout("vertex", "float32x3", "float32x3")}
		stars := webgpu.RenderState{Vertex: "stars", Fragment: "glowing", Buffer: vertexLayout("instance", "float32x3", "float32x3"), Blended: true}
		planet := webgpu.RenderState{Vertex: "planet", Fragment: "sphere", Blended: true, TestsDepth: true}
		b.layers = []layer{
			s.newLayer(module, glow, webgl.Bytes(sky.Glow), len(sky.Glow), 1),
			s.newLayer(module, stars, webgl.Bytes(sky.Stars), quad, len(sky.Stars)),
			s.newLayer(module, planet, nil, quad, 1, clouds, s.sampler),
		}
	}
	return b
}

func (s *stage) newLayer(module *webgpu.Object, state webgpu.RenderState, data []byte, vertices, instances int, bindings ...webgpu.Binding) layer {
	made := layer{pipeline: s.gpu.CreateRenderPipeline(module, state), vertices: vertices, instances: instances}
	made.group = s.gpu.CreateBindGroup(made.pipeline, append(bindings, s.frame)...)
	if data != nil {
		made.buffer = s.gpu.NewBuffer(state.Vertex, webgpu.Vertex, data)
	}
	return made
}

func (b *backdrop) draw(pass webgpu.Pass, frame *lab.Frame) {
	for index := range b.layers {
		b.layers[index].draw(pass)
	}
	if frame.Values.On("frozen") {
		b.frustum.draw(pass)
	}
}

func (l *layer) draw(pass webgpu.Pass) {
	pass.SetPipeline(l.pipeline)
	pass.SetBindGroup(l.group)
	if l.buffer != nil {
		pass.SetVertexBuffer(l.buffer)
	}
	pass.Draw(l.vertices, l.instances)
}
