package storage

import (
	"instancinglab/internal/experiments/millions/field"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/webgl"
)

const (
	// mostMeshes is how many rocks can be wide enough for a mesh at once: 32 MiB of matrices.
	mostMeshes = 1 << 19
	// Up to this many pixels, antialiasing gives each four samples of the splat buffer.
	mostSupersampled = 2_500_000
	// These are as in shaders/crowd.wgsl.
	runSlots, groupsPerRow = 60, 2
)

// splatter has the compute shader paint the small rocks itself.
type splatter struct {
	*survivors
	plan, splat, resolve                *webgpu.Object
	planGroup, splatGroup, resolveGroup *webgpu.Object
	resolvers                           [2]*webgpu.Object
	work, splats, pictures              *webgpu.Object
	atlas                               *field.Atlas
	stock                               stock
}

// noWork is the head of the plan's buffer: the size of a dispatch, and a count of runs.
var noWork = []uint32{groupsPerRow, 0, 1, 0}

func buildSplat(s *stage) *lab.Drawing {
	gpu := s.gpu
	p := &splatter{survivors: newSurvivors(s), atlas: field.AtlasOf(s.model)}
	p.stock = newStock(p.survivors)
	p.plan, p.splat = gpu.CreateComputePipeline(s.module("plan")), gpu.CreateComputePipeline(s.module("splat"))
	module := s.module("resolve")
	for index, entry := range []string{"single", "averaged"} {
		p.resolvers[index] = gpu.CreateRenderPipeline(module, webgpu.RenderState{Vertex: "resolve", Fragment: entry, Blended: index > 0, TestsDepth: true})
	}
	// Room for every rock of the largest belt, with none thinned out.
	const mostRuns = mostRocks/runSlots + scene.Cells
	p.work = gpu.CreateBuffer("work", 4*(len(noWork)+mostRuns), webgpu.Storage|webgpu.Indirect|webgpu.CopyDst)
	p.planGroup = gpu.CreateBindGroup(p.plan, s.frame, bind("cells", p.cells), bind("draws", p.draws), bind("work", p.work))
	s.uniforms.albedo, s.uniforms.reach = p.atlas.Albedo, p.atlas.Reach
	return &lab.Drawing{Prepare: p.prepare, Backdrop: p.compute, Draw: p.show, Tally: p.tally, Describe: p.describe, Work: p.workOf}
}

func (p *splatter) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	gpu := p.gpu
	if p.pictures == nil {
		if !p.atlas.Bake(more) {
			return 0, nil
		}
		// The atlas is part of the build, whose uploads are no frame's.
		counters := gpu.Counters
		p.pictures, gpu.Counters = gpu.NewBuffer("atlas", webgpu.Storage, p.atlas.Image.Pixels), counters
	}
	across := p.samplesAcross(frame)
	size := 4 * across * across * frame.Width * frame.Height
	resized := size != p.splats.Size() || int(p.uniforms.samplesPerPixel) != across
	if resized {
		gpu.Destroy(p.splats)
		p.splats, p.resolve = gpu.CreateBuffer("splats", size, webgpu.Storage|webgpu.CopyDst), p.resolvers[across-1]
		p.resolveGroup = gpu.CreateBindGroup(p.resolve, p.frame, bind("splats", p.splats))
		p.uniforms.samplesPerPixel = uint32(across)
	}
	if p.reserve(min(frame.Target, mostMeshes)) || resized {
		p.splatGroup = gpu.CreateBindGroup(p.splat, p.bindings(bind("work", p.work), bind("stock", p.stock.buffer), bind("atlas", p.pictures), bind("splats", p.splats))...)
	}
	return 1, nil
}

func (p *splatter) samplesAcross(frame *lab.Frame) int {
	return 1 + render.Bit(p.gpu.Samples > 1 && frame.Width*frame.Height <= mostSupersampled)
}

func (p *splatter) compute(frame *lab.Frame) {
	p.uniforms.set(frame)
	crowd := p.crowdOf(frame)
	p.uniforms.count, p.uniforms.crowd = uint32(crowd.count), [2]float32{crowd.whole, crowd.floor}
	p.uniforms.ballsFrom = crowd.ballsFrom
	p.encoder = p.gpu.CreateCommandEncoder()
	// [show]
	// Every frame: the first dispatch culls and thins 1,024 cells, and sizes the second.
	p.encoder.ClearBuffer(p.splats)
	pass := p.encoder.BeginComputePass()
	p.stock.refresh(pass, frame)
	pass.SetPipeline(p.plan)
	pass.SetBindGroup(p.planGroup)
	pass.DispatchWorkgroups(scene.Cells / threadsPerGroup)
	pass.SetPipeline(p.splat)
	pass.SetBindGroup(p.splatGroup)
	pass.DispatchWorkgroupsIndirect(p.work, 0)
	pass.End()
	// [end]
	p.beginDrawing(frame)
}

func (p *splatter) show(*lab.Frame) {
	pass := p.pass
	// [show]
	// The few large rocks are meshes. One triangle then lays all the rest over the screen.
	p.draw()
	pass.SetPipeline(p.resolve)
	pass.SetBindGroup(p.resolveGroup)
	pass.Draw(3, 1)
	// [end]
	p.gpu.WriteBuffer(p.work, 0, webgl.Bytes(noWork))
	p.finish()
}
