// Package belt is what the experiments with the asteroid belt share: settings,
// camera, backdrop and matrices.
package belt

import (
	"math"
	"slices"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
)

// Settings adds to an experiment's own those of every belt. viewAt is where the choice of view stands.
func Settings(viewAt param.Place, own ...param.Setting) []param.Setting {
	return slices.Concat(own, lab.Shared([]param.Setting{
		View(viewAt, param.Reprobe),
		lab.Rotate(param.More),
		Radius, Spread,
		{
			Key: "size", Kind: param.Number, Default: "auto", Min: 0.05, Max: 20, Step: 0.01, Log: true,
			Effect: param.Reprobe, Place: param.More, Auto: scene.AutoSize,
		},
		{
			Key: "detail", Kind: param.Choice, Default: "80", Choices: []string{"20", "80", "320"},
			Effect: param.Rebuild, Place: param.More, ShapesModel: true,
			Idle: func(values param.Values) bool { return values.Text("shape") == "tree" },
		},
		lab.Toggle("backdrop", param.More, param.Rebuild, "on"),
		Seed, Yaw, Pitch, Zoom(param.Redraw),
	}...))
}

// Radius and Spread are the ring's. The rest serve any random scene with a camera, which is moved by dragging.
var (
	Radius = param.Setting{Key: "radius", Kind: param.Number, Default: "150", Min: 20, Max: 500, Step: 1, Place: param.More}
	Spread = param.Setting{Key: "spread", Kind: param.Number, Default: "25", Min: 0, Max: 100, Step: 1, Place: param.More}
	Seed   = param.Setting{Key: "seed", Kind: param.Integer, Default: "1", Max: 1<<32 - 1}
	Yaw    = param.Setting{Key: "yaw", Role: param.Yaw, Kind: param.Number, Default: "0", Min: -360, Max: 360}
	Pitch  = param.Setting{Key: "pitch", Role: param.Pitch, Kind: param.Number, Default: "0", Min: -180, Max: 180}
)

// Zoom declares how near the camera is.
func Zoom(effect param.Effect) param.Setting {
	return param.Setting{Key: "zoom", Role: param.Zoom, Kind: param.Number, Default: "1", Min: 0.4, Max: 8, Effect: effect}
}

// Shape chooses among the Lab's own models.
var Shape = param.Setting{
	Key: "shape", Kind: param.Choice, Default: "rock", Choices: []string{"rock", "tree"},
	Effect: param.Rebuild, Place: param.More, ShapesModel: true, Shared: true,
}

// View declares where the camera starts.
func View(place param.Place, effect param.Effect) param.Setting {
	setting := lab.Choice("view", place, effect, "overview", "inside", "top")
	setting.Role, setting.Shared = param.View, true
	setting.Elevations = []float32{scene.Overview.Elevation(), scene.Inside.Elevation(), scene.Top.Elevation()}
	return setting
}

// Motion declares whether the rocks orbit.
func Motion(place param.Place, effect param.Effect) param.Setting {
	setting := lab.Choice("motion", place, effect, "static", "orbit")
	setting.MovesWhen, setting.Shared = "orbit", true
	return setting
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

// Of is the belt that a frame shows.
func Of(frame *lab.Frame) scene.Belt {
	values := frame.Values
	return scene.Belt{Radius: values.Float("radius"), Spread: values.Float("spread"), Seed: uint32(values.Int("seed"))}
}

// Orbits reports whether its rocks move.
func Orbits(frame *lab.Frame) bool { return frame.Values.Text("motion") == "orbit" }

// MotionOf is how far they have moved.
func MotionOf(frame *lab.Frame) scene.Motion {
	if !Orbits(frame) {
		return scene.Motion{}
	}
	return Of(frame).MotionAt(frame.Time)
}

// OrbitOf is how far the camera has left its view.
func OrbitOf(frame *lab.Frame) scene.Orbit {
	values := frame.Values
	return scene.Orbit{Yaw: values.Float("yaw") + float32(frame.Spin), Pitch: values.Float("pitch"), Zoom: values.Float("zoom")}
}

// SpaceOf is what the shaders need to know of a frame.
func SpaceOf(frame *lab.Frame) render.Space {
	size := frame.Values.Float("size")
	if !frame.Values["size"].Numeric {
		size = scene.AutoSize(frame.Target)
	}
	ring := Of(frame)
	return render.Space{
		Belt:       ring,
		Camera:     ring.Camera(ViewOf(frame.Values), OrbitOf(frame), frame.Aspect()),
		Size:       size,
		Backdrop:   frame.Values.On("backdrop"),
		PixelRatio: frame.PixelRatio,
	}
}

// ModelOf is what the belt is made of, and whether that is the Lab's own rock.
func ModelOf(stage *lab.Stage) (model *scene.Model, isRock bool) {
	switch {
	case stage.Model != nil:
		return stage.Model, false
	case stage.Values.Text("shape") == "tree":
		return scene.TreeModel(), false
	default:
		return scene.RockModel(stage.Values.Int("detail")), true
	}
}

// Work is counted in triangles. These weights need only be of the right order,
// since the guard measures the rest.
const (
	// PartWork is what starting one instance of a sub-mesh costs.
	PartWork          = 30
	pixelsPerTriangle = 20
)

// PixelWork is the work of filling an average rock's pixels.
func PixelWork(space *render.Space, frame *lab.Frame) float64 {
	const meanScale = 0.16
	focal := float32(frame.Height) / 2 / space.Camera.Slope
	radius := float64(scene.RockRadius * meanScale * space.Size * focal / space.Camera.Eye.Len())
	return min(math.Pi*radius*radius, float64(frame.Width*frame.Height)) / pixelsPerTriangle
}

// NewDrawing starts a drawing with the backdrop, and what the guard needs to know of the model.
func NewDrawing(stage *lab.Stage, model *scene.Model) (*lab.Drawing, error) {
	backdrop, err := render.NewBackdrop(stage.GL, stage.Values.On("backdrop"))
	if err != nil {
		return nil, err
	}
	const probeWork = 50_000
	each := model.Triangles() + PartWork*len(model.Parts)
	return &lab.Drawing{
		Backdrop: func(frame *lab.Frame) {
			space := SpaceOf(frame)
			backdrop.Draw(&space)
		},
		Probe: min(max(probeWork/each, 1), 256),
		Work: func(frame *lab.Frame) float64 {
			space := SpaceOf(frame)
			return float64(frame.Count) * (float64(each) + PixelWork(&space, frame))
		},
	}, nil
}

// ModelFigures describe the mesh that is instanced.
func ModelFigures(model *scene.Model) []lab.Figure {
	return []lab.Figure{lab.Counted("meshTriangles", model.Triangles()), lab.Counted("subMeshes", len(model.Parts))}
}
