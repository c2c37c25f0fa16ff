package lab

import (
	"slices"

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
)

// withBelt adds the settings of every experiment that draws the belt.
func withBelt(own ...param.Setting) []param.Setting {
	return slices.Concat(own, []param.Setting{
		choice("view", param.Main, param.Reprobe, "overview", "inside", "top"),
		toggle("rotate", param.Main, param.Redraw, "on"),
		{Key: "radius", Kind: param.Number, Default: "150", Min: 20, Max: 500, Step: 1, Place: param.More},
		{Key: "spread", Kind: param.Number, Default: "25", Min: 0, Max: 100, Step: 1, Place: param.More},
		{
			Key: "size", Kind: param.Number, Default: "auto", Min: 0.05, Max: 20, Step: 0.01, Log: true,
			Effect: param.Reprobe, Place: param.More,
		},
		{Key: "detail", Kind: param.Choice, Default: "80", Choices: []string{"20", "80", "320"}, Effect: param.Rebuild, Place: param.More},
		toggle("backdrop", param.More, param.Rebuild, "on"),
		{Key: "seed", Kind: param.Integer, Default: "1", Max: 1<<32 - 1},
		{Key: "yaw", Kind: param.Number, Default: "0", Min: -360, Max: 360},
		{Key: "pitch", Kind: param.Number, Default: "0", Min: -180, Max: 180},
		{Key: "zoom", Kind: param.Number, Default: "1", Min: 0.4, Max: 8},
	})
}

var (
	shapeSetting  = choice("shape", param.More, param.Rebuild, "rock", "tree")
	motionSetting = choice("motion", param.Main, param.Reprobe, "static", "orbit")
)

// Moves reports whether anything but auto-rotation changes with time.
func Moves(values param.Values) bool {
	return values.Text("motion") == "orbit" || values.On("fly")
}

// ViewOf is the view that the settings name.
func ViewOf(values param.Values) scene.View {
	switch values.Text("view") {
	case "inside":
		return scene.Inside
	case "top":
		return scene.Top
	default:
		return scene.Overview
	}
}

func (f *Frame) belt() scene.Belt {
	return scene.Belt{Radius: f.Values.Float("radius"), Spread: f.Values.Float("spread"), Seed: uint32(f.Values.Int("seed"))}
}

func (f *Frame) rocksOrbit() bool { return f.Values.Text("motion") == "orbit" }

func (f *Frame) motion() scene.Motion {
	if !f.rocksOrbit() {
		return scene.Motion{}
	}
	return f.belt().MotionAt(f.Time)
}

func (f *Frame) aspect() float32 { return float32(f.Width) / float32(f.Height) }

func (f *Frame) orbit() scene.Orbit {
	return scene.Orbit{Yaw: f.Values.Float("yaw") + float32(f.Spin), Pitch: f.Values.Float("pitch"), Zoom: f.Values.Float("zoom")}
}

func (f *Frame) space() render.Space {
	size := f.Values.Float("size")
	if !f.Values["size"].Numeric {
		size = scene.AutoSize(f.Heading)
	}
	belt := f.belt()
	return render.Space{
		Belt:       belt,
		Camera:     belt.Camera(ViewOf(f.Values), f.orbit(), f.aspect()),
		Size:       size,
		Backdrop:   f.Values.On("backdrop"),
		PixelRatio: f.PixelRatio,
	}
}

// model is what the belt is made of, and whether that is the Lab's own rock.
func (s *Stage) model() (model *scene.Model, isRock bool) {
	switch {
	case s.Model != nil:
		return s.Model, false
	case s.Values.Text("shape") == "tree":
		return scene.TreeModel(), false
	default:
		return scene.RockModel(s.Values.Int("detail")), true
	}
}

// beltScene starts a scene with the backdrop and a probe that suits the model.
func beltScene(stage *Stage, model *scene.Model) (*Scene, error) {
	backdrop, err := render.NewBackdrop(stage.GL, stage.Values.On("backdrop"))
	if err != nil {
		return nil, err
	}
	// A sub-mesh costs a software renderer about as much as 60 triangles.
	const probeTriangles = 50_000
	return &Scene{
		Backdrop: func(frame *Frame) {
			space := frame.space()
			backdrop.Draw(&space)
		},
		Probe: min(max(probeTriangles/(model.Triangles()+60*len(model.Parts)), 1), 256),
	}, nil
}

// meshInputs are the per-vertex inputs of a model.
func meshInputs(vertices int) []Input {
	return []Input{
		{Name: "position", Type: "vec3", Via: ViaAttribute, Location: 0, Elements: vertices, Bytes: 12},
		{Name: "normal", Type: "vec3", Via: ViaAttribute, Location: 1, Elements: vertices, Bytes: 12},
		{Name: "uv", Type: "vec2", Via: ViaAttribute, Location: 2, Elements: vertices, Bytes: 8},
	}
}

// modelFigures describe the mesh that is instanced.
func modelFigures(model *scene.Model) []Figure {
	return []Figure{counted("meshTriangles", model.Triangles()), counted("subMeshes", len(model.Parts))}
}
