// Package millions is the belt tuned for ten million rocks.
package millions

import (
	_ "embed" // for the source shown beside the picture
	"slices"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/experiments/millions/cells"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed millions.go
var source string

// Experiment draws the belt of asteroids with less vertex work, which instancing
// alone does not save. Package cells decides what is drawn and as what.
var Experiment = &lab.Experiment{
	ID:    "millions",
	Group: lab.Scaling,
	Settings: slices.Concat(
		belt.Settings(param.Main,
			lab.Count(1_000_000, 10_000_000),
			lab.Technique(lab.Toggle("cull", param.Main, param.Reprobe, "on")),
			lab.Technique(lab.Toggle("lod", param.Main, param.Reprobe, "on")),
			lab.Technique(lab.Toggle("impostors", param.Main, param.Reprobe, "on")),
			lab.Technique(lab.Toggle("thin", param.Main, param.Reprobe, "on")),
			lab.Technique(lab.Toggle("compact", param.Main, param.Rebuild, "on")),
		),
		belt.CullingSettings,
	),
	Build:  build,
	Shapes: []any{lod.Counts{}},
	Code: func(param.Values) []lab.Excerpt {
		return slices.Concat(lab.Examples("millions"), []lab.Excerpt{
			lab.Cut("internal/experiments/millions/millions.go", source), lab.Shader("millions/millions.vert"), lab.Shader("millions/dust.vert"),
		})
	},
}

// tunedBelt is the built experiment.
type tunedBelt struct {
	gl        *webgl.Context
	instances *instanceStore
	levels    *levelPrograms
	view      cells.View
	plan      cells.Plan
	// weighed is the plan of a frame that the guard is considering.
	weighed cells.Plan
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	backdrop, err := render.NewBackdrop(gl, stage.Values.On("backdrop"))
	if err != nil {
		return nil, err
	}
	outline, err := newFrustumOutline(gl)
	if err != nil {
		return nil, err
	}
	tuned := &tunedBelt{gl: gl, instances: newInstanceStore(gl, stage.Values.On("compact"))}
	if tuned.levels, err = newLevelPrograms(stage, tuned.instances); err != nil {
		return nil, err
	}
	built := &lab.Drawing{
		Prepare: func(frame *lab.Frame, more func() bool) (float64, error) {
			if !tuned.levels.prepare(more) {
				return 0, nil
			}
			return tuned.instances.prepare(frame, more)
		},
		Backdrop: func(frame *lab.Frame) {
			space, chooser := belt.CamerasOf(frame)
			backdrop.Draw(&space)
			if frame.Values.On("frozen") {
				outline.draw(&space, chooser)
			}
		},
		Draw:     tuned.draw,
		Describe: tuned.report,
		Work:     tuned.work,
		Refills:  true,
	}
	if !tuned.instances.compact() {
		built.Most = mostMatrices
	}
	return built, nil
}

func (b *tunedBelt) viewOf(frame *lab.Frame) (render.Space, cells.View) {
	values, compact := frame.Values, b.instances.compact()
	space, chooser := belt.CamerasOf(frame)
	view := cells.View{
		Belt: space.Belt, Camera: chooser, Height: frame.Height,
		Size: space.Size, RockArea: b.levels.rockArea, Finest: b.levels.finest,
		Cull: values.On("cull"), LOD: values.On("lod"), Impostors: values.On("impostors"), Thin: values.On("thin"),
		Strands: compact, Antialias: b.levels.antialias, Onlooker: values.On("frozen"),
	}
	if compact {
		view.Motion = belt.MotionOf(frame)
	}
	return space, view
}

// work plans the frame, since culling and thinning make its cost anything but a
// multiple of its count.
func (b *tunedBelt) work(frame *lab.Frame) float64 {
	const drawWork, pointWork = 50, 4
	space, view := b.viewOf(frame)
	b.weighed.Make(cells.NewLayout(frame.Count), &view)
	work := float64(b.weighed.Submitted) * belt.PixelWork(&space, frame)
	for level := range lod.Levels {
		each := pointWork
		if level < lod.Impostor {
			each = level.Triangles() + belt.PartWork
		}
		work += float64(each*b.weighed.Rocks(level) + drawWork*len(b.weighed.Batches[level]))
	}
	return work
}

func (b *tunedBelt) draw(frame *lab.Frame) {
	gl, instances := b.gl, b.instances
	var space render.Space
	space, b.view = b.viewOf(frame)
	gl.BindBuffer(webgl.ARRAY_BUFFER, instances.buffer)

	// [show]
	// The CPU tests 1,024 regions of the belt (cells), and never single rocks. Each visible cell is
	// a range of the buffer, and its distance decides its level of detail.
	b.plan.Make(instances.layout, &b.view)

	for level := range lod.Levels {
		batches := b.plan.Batches[level]
		if len(batches) == 0 {
			continue
		}
		mesh := b.levels.use(level, frame, &space, b)
		for _, batch := range batches {
			switch {
			case mesh != nil:
				// A WebGL2 draw always starts at instance 0, so point the attributes at the batch's
				// first rock.
				instances.point(meshLocation, batch.First, batch.Step)
				gl.DrawElementsInstanced(webgl.TRIANGLES, mesh.Parts[0].Count, mesh.IndexType, 0, batch.Count)
			case batch.Step == 1:
				// A distant rock is a single vertex: no instancing needed.
				gl.DrawArrays(webgl.POINTS, batch.First, batch.Count)
			default:
				instances.point(pointLocation, batch.First, batch.Step)
				gl.DrawArrays(webgl.POINTS, 0, batch.Count)
				instances.point(pointLocation, 0, 1)
			}
		}
	}
	// [end]
	gl.Disable(webgl.BLEND)
	gl.DepthMask(true)
}
