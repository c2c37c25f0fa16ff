// Package forest answers six common questions about instancing with a forest.
package forest

import (
	"math"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// Experiment is the forest. The calls that it teaches are in trees.go, and
// package woods decides what is drawn and as what.
var Experiment = &lab.Experiment{
	ID:    "forest",
	Group: lab.Scaling,
	Settings: []param.Setting{
		lab.Count(50_000, 1_000_000),
		{
			Key: "view", Role: param.View, Kind: param.Choice, Default: "inside", Choices: []string{"inside", "overview", "top"},
			Effect: param.Reprobe, Place: param.Main,
			Elevations: []float32{woods.Elevations[scene.Inside], woods.Elevations[scene.Overview], woods.Elevations[scene.Top]},
		},
		// The panel has the controls of these: a question's are shown with it.
		lab.Choice("question", param.NoControl, param.Reprobe, "looks", "normals", "species", "edit", "leaves", "speed"),
		lab.Toggle("colors", param.NoControl, param.Redraw, "on"),
		lab.Toggle("layers", param.NoControl, param.Redraw, "on"),
		{Key: "wind", Kind: param.Switch, Default: "on", MovesWhen: "on"},
		lab.Toggle("stretch", param.NoControl, param.Reprobe, "on"),
		lab.Technique(lab.Toggle("multidraw", param.NoControl, param.Rebuild, "off")),
		lab.Technique(lab.Choice("upload", param.NoControl, param.Redraw, "one", "all")),
		lab.Technique(lab.Choice("leaves", param.NoControl, param.Rebuild, "cutout", "blend")),
		lab.Technique(lab.Toggle("cull", param.NoControl, param.Reprobe, "on")),
		lab.Technique(lab.Toggle("impostors", param.NoControl, param.Reprobe, "on")),
		lab.Toggle("tint", param.NoControl, param.Redraw, "off"),

		lab.Rotate(param.More),
		lab.Toggle("backdrop", param.More, param.Rebuild, "on"),
		belt.Seed, belt.Yaw, belt.Pitch, belt.Zoom(param.Reprobe),
	},
	Build:      build,
	Code:       code,
	TakesModel: true,
	Shapes:     []any{summary{}},
}

// forest is the built experiment.
type forest struct {
	gl   *webgl.Context
	kit  *woods.Kit
	mesh *render.Mesh
	// own says that the mesh is the reader's.
	own, blends, antialias bool
	// multiDraw is "on", or why not: "off", "missing" or "inspected".
	multiDraw string

	meshes   *program
	material *render.Material
	// impostors draw cards and points, from quad and dots.
	impostors  [2]*program
	quad, dots webgl.VertexArray
	atlas      *atlas
	land       *land

	instances woods.Instances
	plan      woods.Plan
	buffers
	editing
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	f := &forest{
		gl: gl, kit: woods.NewKit(stage.Model), own: stage.Model != nil, blends: stage.Values.Text("leaves") == "blend",
		// A browser may refuse the antialiasing that was asked for.
		antialias: gl.GetParameter(webgl.SAMPLES) > 1, multiDraw: stage.Values.Text("multidraw"),
	}
	switch {
	case !gl.GetExtension("WEBGL_multi_draw"):
		f.multiDraw = "missing"
	case f.multiDraw == "on" && gl.Hooks.Around != nil:
		// The inspector tells instances apart by their draw.
		f.multiDraw = "inspected"
	}
	f.histories, f.history = recall(stage), &history{}
	f.lines = f.histories.lines()
	if err := f.link(stage.Values.On("backdrop")); err != nil {
		return nil, err
	}
	return &lab.Drawing{
		Prepare: f.prepare, Backdrop: f.backdrop, Draw: f.draw, Describe: f.describe, Act: f.act, Work: f.work,
		Probe: min(max(100_000/f.triangles(), 1), 256), Refills: true,
	}, nil
}

// drawsTogether says that one multi-draw takes every species.
func (f *forest) drawsTogether() bool { return f.multiDraw == "on" && !f.own }

// triangles are those of one tree.
func (f *forest) triangles() int { return f.kit.Model.Triangles() / len(f.kit.Cylinders) }

func (f *forest) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	if (f.land != nil || frame.Values.On("impostors")) && !f.bake() {
		return 0, nil
	}
	progress, err := f.fill(frame, more)
	if progress == 1 && f.land != nil {
		f.castShadows(frame)
	}
	return progress, err
}

// panesOf is 2 where the wrong normals stand beside the right ones.
func panesOf(frame *lab.Frame) int { return 1 + render.Bit(frame.Values.Text("question") == "normals") }

// paneOf gives a pane's place, in pixels.
func paneOf(frame *lab.Frame, pane int) (left, width int) {
	width = frame.Width / panesOf(frame)
	return pane * (frame.Width - width), width
}

// usePane gives the left or the right half to the calls that follow.
func (f *forest) usePane(frame *lab.Frame, pane int) {
	if panesOf(frame) > 1 {
		left, width := paneOf(frame, pane)
		f.gl.Viewport(left, 0, width, frame.Height)
	}
}

func (f *forest) viewOf(frame *lab.Frame) woods.View {
	values, from := frame.Values, scene.Inside
	switch values.Text("view") {
	case "overview":
		from = scene.Overview
	case "top":
		from = scene.Top
	}
	orbit := scene.Orbit{Yaw: values.Float("yaw") + float32(frame.Spin), Pitch: values.Float("pitch"), Zoom: values.Float("zoom")}
	view := woods.View{
		Camera: woods.Camera(from, orbit, frame.Target, frame.Aspect()/float32(panesOf(frame))),
		Cull:   values.On("cull"), MeshReach: math.Inf(1), Stretch: woods.Stretch{0.85, 1.25},
	}
	if panesOf(frame) > 1 {
		view.Stretch = woods.Stretch{1, 1}
		if values.On("stretch") {
			view.Stretch = woods.Stretch{3, 3.6}
		}
	}
	if values.On("impostors") {
		// A mesh gives way where its picture in the atlas is nearly as fine as the screen.
		// A point is one vertex where a card is six, but some GPUs draw none wider than 64 pixels.
		const mostEnlarged, pointPixels = 1.3, 24
		cylinder := f.kit.Cylinders[0]
		pixelsAtOneMetre := float64(max(cylinder.Height, 2*cylinder.Radius*tileHeight/tileWidth) * float32(frame.Height) / 2 / view.Camera.Slope)
		view.MeshReach = pixelsAtOneMetre / (mostEnlarged * tileHeight * float64(f.fineness()))
		view.CardReach = pixelsAtOneMetre / pointPixels
	}
	return view
}

// work is in triangles. It need only be of the right order, since the guard measures the rest.
func (f *forest) work(frame *lab.Frame) float64 {
	const instanceWork, impostorWork, pixelWork = 30, 8, 0.2
	view, trees, share := f.viewOf(frame), float64(frame.Count), 1.0
	camera := &view.Camera
	height := float64(camera.Eye[1]) - woods.Ground(0, 0)
	if view.Cull && height < 10 {
		share = min(0.05+0.3*float64(camera.Slope*camera.Aspect), 0.5)
	}
	meshes := min(trees, woods.Count(math.Sqrt(max(view.MeshReach*view.MeshReach-height*height, 0))))
	work := share * (meshes*float64(f.triangles()+instanceWork*len(f.mesh.Parts)) + trees*impostorWork)
	return float64(panesOf(frame))*work + pixelWork*float64(frame.Width*frame.Height)*min(trees/2000, 1)
}

func (f *forest) draw(frame *lab.Frame) {
	gl, view := f.gl, f.viewOf(frame)
	// With nothing to leave out, the lists are drawn as they are.
	drawn := f.whole()
	if view.Cull || frame.Values.On("impostors") {
		f.plan.Make(&f.instances, f.kit, &view)
		drawn = f.gather()
	}
	f.drawn = drawn

	f.setEdges(gl, true)
	for pane := range panesOf(frame) {
		f.usePane(frame, pane)
		wrong := pane < panesOf(frame)-1
		if drawn.meshes() > 0 {
			f.material.Use(&render.Space{Camera: view.Camera})
			f.meshes.setTrees(frame, &view, wrong, meshTint)
			f.drawMeshes(gl, &drawn, f.drawsTogether(), f.usePart)
		}
		for kind, p := range f.impostors {
			if drawn.trees[woods.Cards+kind] == 0 {
				continue
			}
			f.useImpostors(p, &view)
			p.setTrees(frame, &view, wrong, impostorTint)
			left, width := paneOf(frame, pane)
			p.set("pane", float32(left), 0, float32(width), float32(frame.Height))
			if kind == 0 {
				f.drawCards(gl, &drawn)
			} else {
				f.drawPoints(gl, &drawn)
			}
		}
	}
	f.setEdges(gl, false)
}
