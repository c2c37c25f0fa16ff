// Package paths has the ways for a matrix to reach the vertex shader.
package paths

import (
	"embed"
	"strconv"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

//go:embed loop.go merged.go attributes.go uniforms.go ubo.go texture.go feedback.go
var sources embed.FS

const mostPathRocks = 1_000_000

// Methods are the paths' names, the default first.
var Methods = []string{"attributes", "loop", "merged", "uniforms", "ubo", "texture", "feedback"}

// Experiment draws one belt in seven ways, each in a file of its own.
var Experiment = &lab.Experiment{
	ID:    "paths",
	Group: lab.Scaling,
	Settings: append(belt.Settings(param.More,
		lab.Method(Methods...),
		lab.Count(10_000, mostPathRocks),
		// Orbiting moves the cost to the CPU, where the guard has measured nothing.
		belt.Motion(param.Main, param.Rebuild),
	), belt.Shape, limitSetting),
	Build:      build,
	Code:       pathCode,
	TakesModel: true,
	Shapes:     []any{limits{}},
}

var builders = map[string]func(*pathStage) (*dataPath, error){
	"loop":       newLoopPath,
	"merged":     newMergedPath,
	"attributes": newAttributesPath,
	"uniforms":   newUniformsPath,
	"ubo":        newUBOPath,
	"texture":    newTexturePath,
	"feedback":   newFeedbackPath,
}

// dataPath is one way of getting the rocks' matrices to the vertex shader.
type dataPath struct {
	material *render.Material
	prepare  func(frame *lab.Frame, more func() bool) (float64, error)
	// draw runs with the material in use.
	draw func(*lab.Frame)
	// memory is the size of the buffers or texture that a number of rocks need.
	memory func(rocks int) int

	// limits are what the device answered, and batch the rocks a draw that follow.
	limits []lab.Figure
	batch  int
	// most is how many rocks the path can hold.
	most int
	// notes are those that hold whatever the frame.
	notes []lab.Note
}

// pathStage is what paths are built from. Several can share one, and a context.
type pathStage struct {
	gl     *webgl.Context
	model  *scene.Model
	isRock bool
	plain  *render.Mesh
}

// plainMesh serves every path that adds nothing to the mesh's vertex array.
func (s *pathStage) plainMesh() *render.Mesh {
	if s.plain == nil {
		s.plain = render.NewMesh(s.gl, "rock", s.model)
	}
	return s.plain
}

// newPath starts a path that has one matrix a rock, and no limit on their number.
func (s *pathStage) newPath(mesh *render.Mesh, shader string, defines ...string) (*dataPath, error) {
	material, err := render.NewMaterial(s.gl, mesh, s.isRock, "paths/"+shader+".vert", defines...)
	return &dataPath{
		material: material,
		memory:   func(int) int { return 0 },
		batch:    mostPathRocks,
		most:     mostPathRocks,
	}, err
}

func batchDefine(batch int) string { return "BATCH " + strconv.Itoa(batch) }

// batchesOf is how many batches it takes to hold the rocks.
func batchesOf(rocks, batch int) int { return (rocks + batch - 1) / batch }

func (p *dataPath) render(frame *lab.Frame) {
	space := belt.SpaceOf(frame)
	p.material.Use(&space)
	p.draw(frame)
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl, method := stage.GL, stage.Values.Text("method")
	capacities := limitsOf(gl, stage.Values.Text("limit"))
	model, isRock := belt.ModelOf(stage)
	built, err := belt.NewDrawing(stage, model)
	if err != nil {
		return nil, err
	}
	path, err := builders[method](&pathStage{gl: gl, model: model, isRock: isRock})
	if err != nil {
		return nil, err
	}

	// What Prepare uploads is paid once, so only Draw's share counts as "a frame".
	var draws, uploaded int
	built.Prepare, built.Most = path.prepare, max(path.most, 1)
	built.Draw = func(frame *lab.Frame) {
		before := gl.Counters
		path.render(frame)
		draws, uploaded = gl.Counters.DrawCalls-before.DrawCalls, gl.Counters.UploadedBytes-before.UploadedBytes
	}
	built.Describe = func(frame *lab.Frame) lab.Description {
		rocks := min(frame.Count, path.most)
		// A path that takes any count in one draw has no batch size of its own.
		batch := path.batch
		if batch == mostPathRocks {
			batch = rocks
		}
		report := lab.Description{Copies: &rocks, Detail: capacities}
		report.Figures = append(report.Figures, path.limits...)
		report.Figures = append(report.Figures, lab.Counted("pathBatch", batch), lab.Counted("pathDraws", draws),
			lab.InBytes("pathMemory", path.memory(rocks)), lab.InBytes("pathUploaded", uploaded))
		if !isRock {
			report.Figures = append(report.Figures, belt.ModelFigures(model)...)
		}
		if asked := frame.Values.Int("count"); path.most < asked {
			report.Notes = []lab.Note{{Code: "paths.capped", Urgent: true, Args: lab.Args{"most": path.most, "asked": asked}}}
		}
		report.Notes = append(report.Notes, lab.Note{Code: "paths." + method},
			lab.Note{Code: "paths." + method + "." + frame.Values.Text("motion")})
		report.Notes = append(report.Notes, path.notes...)
		return report
	}
	return built, nil
}

func pathCode(values param.Values) []lab.Excerpt {
	method := values.Text("method")
	file := method + ".go"
	source, _ := sources.ReadFile(file)
	shader, examples := "paths/"+method+".vert", lab.Examples(method)
	switch method {
	case "attributes":
		examples = lab.Examples("asteroids")
	case "texture":
		examples[0] = lab.Example("tbo.cpp")
	case "feedback":
		shader, examples = "paths/feedback.vert", append(examples, lab.Example("ssbo.cpp").Folded())
	}
	return append(examples, lab.Cut("internal/experiments/paths/"+file, string(source)), lab.Shader(shader))
}
