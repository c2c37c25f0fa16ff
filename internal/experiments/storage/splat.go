package storage

import (
	"image"
	"math"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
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
	largestScale     = 0.25
	// These are as in shaders/storage/thinning.wgsl.
	runSlots, groupsPerRow, widest = 60, 2, 24
)

// splatter has the compute shader paint the small rocks itself.
type splatter struct {
	*survivors
	plan, far, splat, resolve                     *webgpu.Object
	planGroup, farGroup, splatGroup, resolveGroup *webgpu.Object
	resolvers                                     [2]*webgpu.Object
	work, splats, pictures                        *webgpu.Object
	atlas                                         *lod.Atlas
	// region is where this frame may paint.
	region image.Rectangle
	cache  cache
}

const listBytes = 16

// noWork is the head of the plan's buffer: for each of two lists, the size of a dispatch and a count of runs.
var noWork = []uint32{groupsPerRow, 0, 1, 0, groupsPerRow, 0, 1, 0}

func buildSplat(s *stage) *lab.Drawing {
	gpu := s.gpu
	p := &splatter{survivors: newSurvivors(s), atlas: lod.AtlasOf(s.model)}
	p.cache = newCache(p.survivors)
	p.plan, p.splat = gpu.CreateComputePipeline(s.module("plan")), gpu.CreateComputePipeline(s.module("splat"))
	p.far = gpu.CreateComputePipeline(s.module("far"))
	module := s.module("resolve")
	for index, entry := range []string{"single", "averaged"} {
		p.resolvers[index] = gpu.CreateRenderPipeline(module, webgpu.RenderState{Vertex: "resolve", Fragment: entry, Blended: index > 0, TestsDepth: true})
	}
	// Room for every rock of the largest belt, with none thinned out.
	const mostRuns = (mostRocks+scene.Cells*cachedSlots)/runSlots + scene.Cells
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
	p.uniforms.rockLight = p.atlas.Light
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
		p.farGroup = gpu.CreateBindGroup(p.far, p.frame, bind("cells", p.cells), bind("draws", p.draws), bind("work", p.work), bind("cache", p.cache.buffer), bind("splats", p.splats))
		p.splatGroup = gpu.CreateBindGroup(p.splat, p.bindings(bind("work", p.work), bind("cache", p.cache.buffer), bind("atlas", p.pictures), bind("splats", p.splats))...)
	}
	return 1, nil
}

func (p *splatter) samplesAcross(frame *lab.Frame) int {
	return 1 + render.Bit(p.gpu.Samples > 1 && frame.Width*frame.Height <= mostSupersampled)
}

func (p *splatter) compute(frame *lab.Frame) {
	p.uniforms.set(frame)
	thinning := p.thinningOf(frame)
	p.uniforms.count, p.uniforms.thinning = uint32(thinning.count), [2]float32{thinning.whole, thinning.floor}
	p.uniforms.ballsFrom, p.uniforms.farFrom = thinning.ballsFrom, p.farFrom(frame, thinning)
	p.uniforms.opaqueLength = thinning.opaqueLength
	space := belt.SpaceOf(frame)
	largest := scene.RockReach * largestScale * space.Size / float32(math.Sqrt(float64(thinning.floor)))
	p.region = regionOf(space.Belt, largest, space.Camera, frame.Width, frame.Height)
	rowBytes := p.splats.Size() / frame.Height
	p.encoder = p.gpu.CreateCommandEncoder()
	// [show]
	// Every frame: run three compute shaders. The first lists the rocks needed in each of 1,024
	// cells, and sets how many threads the others run. Those paint the far cells and the near ones.
	p.encoder.ClearBuffer(p.splats, p.region.Min.Y*rowBytes, p.region.Dy()*rowBytes)
	pass := p.encoder.BeginComputePass()
	p.cache.refresh(pass, frame)
	pass.SetPipeline(p.plan)
	pass.SetBindGroup(p.planGroup)
	pass.DispatchWorkgroups(scene.Cells / threadsPerGroup)
	pass.SetPipeline(p.far)
	pass.SetBindGroup(p.farGroup)
	pass.DispatchWorkgroupsIndirect(p.work, 0)
	pass.SetPipeline(p.splat)
	pass.SetBindGroup(p.splatGroup)
	pass.DispatchWorkgroupsIndirect(p.work, listBytes)
	pass.End()
	// [end]
	p.copyArguments()
	p.beginDrawing(frame)
}

func (p *splatter) show(*lab.Frame) {
	pass := p.pass
	// [show]
	// Draw the few large rocks as meshes. Then draw one triangle that covers the screen, to show
	// the small rocks that the compute shader painted.
	p.draw()
	pass.SetPipeline(p.resolve)
	pass.SetBindGroup(p.resolveGroup)
	pass.SetScissorRect(p.region.Min.X, p.region.Min.Y, p.region.Dx(), p.region.Dy())
	pass.Draw(3, 1)
	// [end]
	p.gpu.WriteBuffer(p.work, 0, webgl.Bytes(noWork))
	p.finish()
}
