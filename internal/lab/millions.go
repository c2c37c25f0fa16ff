package lab

import (
	_ "embed" // for the source shown beside the picture
	"slices"

	"instancinglab/internal/field"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

//go:embed millions.go
var millionsSource string

// millions draws the belt of asteroids with less vertex work, which instancing
// alone does not save. internal/field decides what is drawn and as what.
var millions = &Experiment{
	ID: "millions",
	Settings: slices.Concat(
		withBelt(
			countSetting(1_000_000, 10_000_000),
			toggle("cull", param.Main, param.Reprobe, "on"),
			toggle("lod", param.Main, param.Reprobe, "on"),
			toggle("impostors", param.Main, param.Reprobe, "on"),
			toggle("thin", param.Main, param.Reprobe, "on"),
			toggle("compact", param.Main, param.Rebuild, "on"),
			toggle("tint", param.Main, param.Redraw, "off"),
		),
		[]param.Setting{
			toggle("fly", param.Main, param.Reprobe, "off"),
			toggle("frozen", param.More, param.Reprobe, "off"),
			choice("motion", param.More, param.Reprobe, motionSetting.Choices...),
		},
	),
	Build: buildMillions,
	Code: func(param.Values) []Excerpt {
		return append(excerpts("millions", millionsSource, ""), cut("shaders/dust.vert", shaders.File("dust.vert"), ""))
	},
}

// tunedBelt is the built experiment.
type tunedBelt struct {
	gl        *webgl.Context
	instances *instanceStore
	levels    *levelPrograms
	view      field.View
	plan      field.Plan
}

func buildMillions(stage *Stage) (*Scene, error) {
	gl := stage.GL
	backdrop, err := render.NewBackdrop(gl, stage.Values.On("backdrop"))
	if err != nil {
		return nil, err
	}
	outline, err := render.NewFrustumOutline(gl)
	if err != nil {
		return nil, err
	}
	belt := &tunedBelt{gl: gl, instances: newInstanceStore(gl, stage.Values.On("compact"))}
	if belt.levels, err = newLevelPrograms(stage, belt.instances); err != nil {
		return nil, err
	}
	return &Scene{
		Prepare: func(frame *Frame, more func() bool) (float64, error) {
			if !belt.levels.prepare(more) {
				return 0, nil
			}
			return belt.instances.prepare(frame, more)
		},
		Backdrop: func(frame *Frame) {
			space, chooser := millionsCameras(frame)
			backdrop.Draw(&space)
			if frame.Values.On("frozen") {
				outline.Draw(&space, chooser)
			}
		},
		Draw:   belt.draw,
		Report: belt.report,
	}, nil
}

// millionsCameras gives what the reader sees, and the camera for which cells and
// levels are chosen. They differ while the frustum is frozen: the reader then
// looks on from outside, and orbiting moves only the onlooker.
func millionsCameras(frame *Frame) (space render.Space, chooser scene.Camera) {
	space = frame.space()
	frozen, orbit := frame.Values.On("frozen"), frame.orbit()
	chooser = space.Camera
	if frozen {
		onlooker := scene.Orbit{Yaw: orbit.Yaw + 55, Pitch: orbit.Pitch + 20, Zoom: 0.85 * orbit.Zoom}
		space.Camera = space.Belt.Camera(scene.Overview, onlooker, frame.aspect())
		space.Camera.Near, space.Camera.Far = space.Camera.Near/4, 3*space.Camera.Far
		orbit = scene.Orbit{Zoom: 1}
		chooser = space.Belt.Camera(ViewOf(frame.Values), orbit, frame.aspect())
	}
	if frame.Values.On("fly") {
		chooser = space.Belt.FlyingCamera(frame.Time, orbit, frame.aspect())
	}
	if !frozen {
		space.Camera = chooser
	}
	return space, chooser
}

func (b *tunedBelt) draw(frame *Frame) {
	gl, values, instances := b.gl, frame.Values, b.instances
	space, chooser := millionsCameras(frame)
	b.view = field.View{
		Belt: space.Belt, Camera: chooser, Height: frame.Height,
		Size: space.Size, RockArea: b.levels.rockArea, Finest: b.levels.finest,
		Cull: values.On("cull"), LOD: values.On("lod"), Impostors: values.On("impostors"), Thin: values.On("thin"),
		Strands: instances.compact(), Antialias: b.levels.antialias, Onlooker: values.On("frozen"),
	}
	if instances.compact() {
		b.view.Motion = frame.motion()
	}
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

func (b *tunedBelt) report(frame *Frame) Report {
	plan, rocks := &b.plan, b.instances.layout.Count()
	report := Report{
		Inputs: append(meshInputs(len(b.levels.meshes[b.levels.finest].Model.Vertices)), b.instances.inputs(plan.Submitted)...),
		Figures: []Figure{
			counted("cellsDrawn", plan.Cells),
			inBytes("bytesPerRock", b.instances.stride),
			inBytes("instanceBuffer", b.instances.bytes()),
		},
	}
	for _, batches := range plan.Batches[field.Impostor:] {
		report.PointDraws += len(batches)
	}
	detail := levelCounts{InBelt: rocks, Submitted: plan.Submitted}
	for _, level := range []field.Level{field.Mesh320, field.Mesh80, field.Mesh20, field.Impostor, field.Dust} {
		count := plan.Rocks(level)
		if level == field.Impostor {
			count += plan.Rocks(field.Speck) + plan.Rocks(field.SoftImpostor)
		}
		if level >= b.levels.finest {
			detail.Levels = append(detail.Levels, levelCount{levelLooks[level].name, count, levelLooks[level].color})
		}
	}
	report.Detail = detail

	note := func(applies bool, code string) {
		if applies {
			report.Notes = append(report.Notes, Note{code, Args{"count": rocks}})
		}
	}
	values := frame.Values
	note(rocks < frame.Count, "matrixCap")
	note(!b.instances.compact() && frame.rocksOrbit(), "matricesStill")
	note(values.On("thin") && !values.On("impostors"), "thinNeedsPoints")
	note(values.On("frozen") && plan.Cells == scene.Cells, "nothingCulled")
	note(b.levels.ownModelSet, "ownRock")
	return report
}

// levelCounts is what the page's bar of levels shows.
type levelCounts struct {
	InBelt, Submitted int
	Levels            []levelCount
}

type levelCount struct {
	Name  string
	Rocks int
	Color [3]float32
}
