// Package millions is the belt tuned for ten million rocks.
package millions

import (
	_ "embed" // for the source shown beside the picture
	"slices"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/millions/field"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed millions.go
var source string

// Experiment draws the belt of asteroids with less vertex work, which instancing
// alone does not save. Package field decides what is drawn and as what.
var Experiment = &lab.Experiment{
	ID:    "millions",
	Group: lab.Scaling,
	Settings: slices.Concat(
		belt.Settings(
			lab.Count(1_000_000, 10_000_000),
			lab.Toggle("cull", param.Main, param.Reprobe, "on"),
			lab.Toggle("lod", param.Main, param.Reprobe, "on"),
			lab.Toggle("impostors", param.Main, param.Reprobe, "on"),
			lab.Toggle("thin", param.Main, param.Reprobe, "on"),
			lab.Toggle("compact", param.Main, param.Rebuild, "on"),
		),
		belt.CullingSettings,
	),
	Build:  build,
	Shapes: []any{field.Counts{}},
	Code: func(param.Values) []lab.Excerpt {
		return slices.Concat(lab.Examples("millions"), lab.Excerpts("millions", source), []lab.Excerpt{lab.Shader("dust.vert")})
	},
}

// tunedBelt is the built experiment.
type tunedBelt struct {
	gl        *webgl.Context
	instances *instanceStore
	levels    *levelPrograms
	view      field.View
	plan      field.Plan
	// weighed is the plan of a frame that the guard is considering.
	weighed field.Plan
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

func (b *tunedBelt) viewOf(frame *lab.Frame) (render.Space, field.View) {
	values, compact := frame.Values, b.instances.compact()
	space, chooser := belt.CamerasOf(frame)
	view := field.View{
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
	b.weighed.Make(field.NewLayout(frame.Count), &view)
	work := float64(b.weighed.Submitted) * belt.PixelWork(&space, frame)
	for level := range field.Levels {
		each := pointWork
		if level < field.Impostor {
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
	// The CPU looks at 1,024 cells, never at rocks. Each cell in view
	// becomes a range of the buffer, at a level that suits its distance.
	b.plan.Make(instances.layout, &b.view)

	for level := range field.Levels {
		batches := b.plan.Batches[level]
		if len(batches) == 0 {
			continue
		}
		mesh := b.levels.use(level, frame, &space, b)
		for _, batch := range batches {
			switch {
			case mesh != nil:
				// WebGL2 has no base instance, so the pointers move instead.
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
