package lab

import (
	_ "embed" // for the source shown beside the picture
	"strconv"

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

// Strings, because an embed.FS links package time: 30 KB more to download.
var (
	//go:embed paths_loop.go
	loopSource string
	//go:embed paths_merged.go
	mergedSource string
	//go:embed paths_attributes.go
	attributesSource string
	//go:embed paths_uniforms.go
	uniformsSource string
	//go:embed paths_ubo.go
	uboSource string
	//go:embed paths_texture.go
	textureSource string
	//go:embed paths_feedback.go
	feedbackSource string
)

const mostPathRocks = 1_000_000

// paths draws one belt in seven ways, each in a file of its own.
var paths = &Experiment{
	ID: "paths",
	Settings: append(withBelt(
		choice("method", param.Main, param.Rebuild, "attributes", "loop", "merged", "uniforms", "ubo", "texture", "feedback"),
		countSetting(10_000, mostPathRocks),
		motionSetting,
	), shapeSetting),
	Build:      buildPaths,
	Code:       pathCode,
	TakesModel: true,
}

var pathKinds = map[string]struct {
	build  func(*pathStage) (*dataPath, error)
	source string
}{
	"loop":       {newLoopPath, loopSource},
	"merged":     {newMergedPath, mergedSource},
	"attributes": {newAttributesPath, attributesSource},
	"uniforms":   {newUniformsPath, uniformsSource},
	"ubo":        {newUBOPath, uboSource},
	"texture":    {newTexturePath, textureSource},
	"feedback":   {newFeedbackPath, feedbackSource},
}

// dataPath is one way of getting the rocks' matrices to the vertex shader.
type dataPath struct {
	material *render.Material
	prepare  func(frame *Frame, more func() bool) (float64, error)
	// draw runs with the material in use.
	draw func(*Frame)
	// memory is the size of the buffers or texture that hold the rocks.
	memory func() int

	// limits are what the device answered, and batch the rocks a draw that follow.
	limits []Figure
	batch  int
	// most is how many rocks the path can hold.
	most int
	// inputs are the vertex shader's, for a number of rocks.
	inputs func(rocks int) []Input
	// notes are those that hold whatever the frame.
	notes []Note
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
func (s *pathStage) newPath(mesh *render.Mesh, shader string, input Input, defines ...string) (*dataPath, error) {
	material, err := render.NewMaterial(s.gl, mesh, s.isRock, "paths_"+shader+".vert", defines...)
	input.Type, input.Bytes = "mat4", matrixBytes
	return &dataPath{
		material: material,
		memory:   func() int { return 0 },
		batch:    mostPathRocks,
		most:     mostPathRocks,
		inputs: func(rocks int) []Input {
			input.Elements = rocks
			return append(meshInputs(len(s.model.Vertices)), input)
		},
	}, err
}

func batchDefine(batch int) string { return "BATCH " + strconv.Itoa(batch) }

// batchesOf is how many batches it takes to hold the rocks.
func batchesOf(rocks, batch int) int { return (rocks + batch - 1) / batch }

func (p *dataPath) render(frame *Frame) {
	space := frame.space()
	p.material.Use(&space)
	p.draw(frame)
}

func buildPaths(stage *Stage) (*Scene, error) {
	gl, method := stage.GL, stage.Values.Text("method")
	model, isRock := stage.model()
	built, err := beltScene(stage, model)
	if err != nil {
		return nil, err
	}
	path, err := pathKinds[method].build(&pathStage{gl: gl, model: model, isRock: isRock})
	if err != nil {
		return nil, err
	}

	// What Prepare uploads is paid once, so only Draw's share counts as "a frame".
	var draws, uploaded int
	built.Prepare = path.prepare
	built.Draw = func(frame *Frame) {
		before := gl.Counters
		path.render(frame)
		draws, uploaded = gl.Counters.DrawCalls-before.DrawCalls, gl.Counters.UploadedBytes-before.UploadedBytes
	}
	built.Report = func(frame *Frame) Report {
		rocks := min(frame.Count, path.most)
		// A path that takes any count in one draw has no batch size of its own.
		batch := path.batch
		if batch == mostPathRocks {
			batch = rocks
		}
		report := Report{Inputs: path.inputs(rocks)}
		report.Figures = append(report.Figures, path.limits...)
		report.Figures = append(report.Figures, counted("pathBatch", batch), counted("pathDraws", draws),
			inBytes("pathMemory", path.memory()), inBytes("pathUploaded", uploaded))
		if !isRock {
			report.Figures = append(report.Figures, modelFigures(model)...)
		}
		if rocks < frame.Count {
			report.Notes = []Note{{"paths.capped", Args{"drawn": rocks, "asked": frame.Count}}}
		}
		report.Notes = append(report.Notes, Note{Code: "paths." + method},
			Note{Code: "paths." + method + "." + frame.Values.Text("motion")})
		report.Notes = append(report.Notes, path.notes...)
		return report
	}
	return built, nil
}

func pathCode(values param.Values) []Excerpt {
	method := values.Text("method")
	file := "paths_" + method + ".go"
	shader := "paths_" + method + ".vert"
	if method == "feedback" {
		shader = "feedback.vert"
	}
	return []Excerpt{cut("internal/lab/"+file, pathKinds[method].source, ""), cut("shaders/"+shader, shaders.File(shader), "")}
}
