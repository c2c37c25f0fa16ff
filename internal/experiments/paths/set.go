package paths

import (
	"instancinglab/internal/lab"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// Set holds several paths of one model in one context, so that they can be timed
// in turn.
type Set struct {
	stage *pathStage
	paths map[string]*dataPath
}

// NewSet starts an empty set.
func NewSet(gl *webgl.Context, model *scene.Model, isRock bool) *Set {
	return &Set{&pathStage{gl: gl, model: model, isRock: isRock}, map[string]*dataPath{}}
}

// Prepare builds a method the first time that it is asked for, and uploads what
// the frame needs. Most is the largest count that the method holds.
func (s *Set) Prepare(method string, frame *lab.Frame, more func() bool) (ready bool, most int, err error) {
	path := s.paths[method]
	if path == nil {
		if path, err = builders[method](s.stage); err != nil {
			return false, 0, err
		}
		s.paths[method] = path
	}
	progress, err := path.prepare(frame, more)
	return progress == 1, path.most, err
}

// Draw draws a prepared frame.
func (s *Set) Draw(method string, frame *lab.Frame) { s.paths[method].render(frame) }

// Loop is the inner loop of the loop path, written elsewhere. It draws with the
// program, mesh and state that Go has set up, so the two loops differ in nothing
// but their language.
type Loop interface {
	// Begin finds the uniform "model" in the program in use.
	Begin()
	// Keep stores matrices, as those of the rocks from first on.
	Keep(first int, matrices []byte)
	// Draw sets the uniform and calls drawElements for each rock, and returns how
	// many draws it made.
	Draw(rocks, indices int, indexType webgl.Enum, offset int) (draws int)
}

// AddLoop adds such a loop as a method, unless the set has it already.
func (s *Set) AddLoop(method string, loop Loop) error {
	if s.paths[method] != nil {
		return nil
	}
	gl, rock := s.stage.gl, s.stage.plainMesh()
	path, err := s.stage.newPath(rock, "loop")
	if err != nil {
		return err
	}
	gl.UseProgram(path.material.Program)
	loop.Begin()

	matrices, fill := &cpuMatrices{}, &staticUpload{}
	path.prepare = func(frame *lab.Frame, more func() bool) (float64, error) {
		matrices.startFrame(frame)
		return fill.upTo(frame, frame.Count, more, func(first int) int {
			piece := matrices.piece(first, uploadRocks)
			loop.Keep(first, webgl.Bytes(piece))
			return first + len(piece)
		}), nil
	}
	path.draw = func(frame *lab.Frame) {
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			path.material.UsePart(part)
			gl.Counters.DrawCalls += loop.Draw(frame.Count, part.Count, rock.IndexType, part.Offset)
		}
	}
	s.paths[method] = path
	return nil
}
