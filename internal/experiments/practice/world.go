package practice

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/internal/render"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

// The locations are the articles'.
const (
	colorLocation  = 1
	offsetLocation = 2
	matrixLocation = 3
)

// slope is the tangent of half the camera's field of view.
const slope = 0.25

// trial is one set of data that an answer is tried on.
type trial struct{ seed, amount int }

// world is what a task provides in one trial: GL objects, and names for them.
type world struct {
	*machine.Machine
	trial
	// answer is the reader's program, and nil where the goal is drawn.
	answer *script.Program
	names  map[string]script.Value
	// listed are the names that the page lists, in its order.
	listed []string

	program *machine.Object
	meshes  []mesh
	// solve, if there is any, is the set-up of a right answer, and draw its draws.
	solve, draw func()
	// mostUploaded is the bytes that an answer may send to buffers.
	mostUploaded int
}

type mesh struct {
	array, vertices *machine.Object
	call            glstate.DrawCall
}

// give provides a value under a name that is listed, and under others that readers
// may bring from a tutorial.
func (w *world) give(value script.Value, name string, others ...string) {
	w.listed = append(w.listed, name)
	w.allow(value, append(others, name)...)
}

func (w *world) allow(value script.Value, names ...string) {
	for _, name := range names {
		w.names[name] = value
	}
}

func handle(object *machine.Object) script.Value { return script.Integer(object.Name) }

func (w *world) isInC() bool { return w.answer == nil || !w.answer.JavaScript }

// array offers floats as each language would hold them.
func (w *world) array(floats []float32, element *script.Type) script.Value {
	if !w.isInC() {
		element = script.Float
	}
	return script.Array(floats, element)
}

// roll is a number from 0 to 1 that depends on the seed and the key alone.
func (w *world) roll(key int) float32 {
	bits := uint32(w.seed*7919+key+1) * 0x9E3779B1
	bits = (bits ^ bits>>15) * 0x85EBCA6B
	return float32((bits^bits>>13)>>8) / (1 << 24)
}

// buffer makes one with the data, and leaves it bound.
func (w *world) buffer(target webgl.Enum, label string, data []byte) *machine.Object {
	buffer := w.Create(machine.Buffer, label)
	w.BindBuffer(target, buffer)
	w.upload(target, data)
	return buffer
}

func (w *world) upload(target webgl.Enum, data []byte) {
	w.BufferData(target, len(data), data, webgl.STATIC_DRAW)
}

func (w *world) floats(label string, floats []float32) *machine.Object {
	return w.buffer(webgl.ARRAY_BUFFER, label, webgl.Bytes(floats))
}

func (w *world) attribute(location, size, stride, offset, divisor int) {
	w.EnableVertexAttribArray(location, true)
	w.VertexAttribPointer(location, glstate.Format{Size: size, Type: webgl.FLOAT, Stride: stride, Offset: offset})
	if divisor > 0 {
		w.VertexAttribDivisor(location, divisor)
	}
}

// pointAtMatrices sets up every mesh's matrix, from the bound buffer.
func (w *world) pointAtMatrices(stride, offset int) {
	for _, mesh := range w.meshes {
		w.BindVertexArray(mesh.array)
		for column := range 4 {
			w.attribute(matrixLocation+column, 4, stride, offset+16*column, 1)
		}
	}
}

func (w *world) drawMeshes() {
	for _, mesh := range w.meshes {
		w.BindVertexArray(mesh.array)
		mesh.call.Instanced, mesh.call.Instances = true, w.amount
		w.Draw(mesh.call)
	}
}

func givenShader(name string) *script.Shader {
	program, _ := script.Parse(shaders.File("practice/" + name + ".vert"))
	program.Shader.Source = shaders.File("practice/" + name + ".vert")
	return program.Shader
}

// useShader makes the task's program, of the reader's shader if there is one.
func (w *world) useShader(name string) {
	shader := givenShader(name)
	if w.answer != nil && w.answer.Shader != nil {
		shader = w.answer.Shader
	}
	w.program = w.newProgram("shader", shader)
	w.allow(w.Shader(w.program), "shader", "asteroidShader", "instanceShader", "ourShader")
	w.allow(handle(w.program), "program", "shaderProgram")
}

func (w *world) newProgram(label string, shader *script.Shader) *machine.Object {
	view := mgl32.LookAt(0, 10.5, 9, 0, -0.2, 0, 0, 1, 0)
	projection := mgl32.Frustum(-slope, slope, -slope, slope, 1, 40)
	program := w.NewProgram(label, shader)
	w.UseProgram(program)
	w.SetUniform("view", view[:]...)
	w.SetUniform("projection", projection[:]...)
	for name, matrix := range map[string][]float32{"view": view[:], "projection": projection[:]} {
		// The uniform keeps the floats that it was given, so the text gets a copy to change.
		if matrix = slices.Clone(matrix); w.isInC() {
			w.allow(script.Block(matrix, script.Mat4), name)
		} else {
			w.allow(script.Array(matrix, script.Float), name)
		}
	}
	return program
}

// place is where an instance stands on a spiral that fills a disc evenly, so that
// none hides another.
func (w *world) place(index int) (x, z, size float32) {
	radius := 2.9 * math.Sqrt((float64(index)+0.6)/float64(w.amount))
	sin, cos := math.Sincos(2.39996*float64(index) + 6*float64(w.roll(0)))
	return float32(radius * sin), float32(radius * cos), (0.75 + 0.25*w.roll(8*index+1)) * float32(math.Sqrt(24/float64(w.amount)))
}

// spin is an axis that is not of length 1, and an angle.
func (w *world) spin(index int) (axis mgl32.Vec3, angle float32) {
	return mgl32.Vec3{2*w.roll(8*index+2) - 1, 1.1 + 0.5*w.roll(8*index+3), 2*w.roll(8*index+4) - 1}, 0.6 + 2*w.roll(8*index+5)
}

func (w *world) matrices() (floats []float32) {
	for index := range w.amount {
		x, z, size := w.place(index)
		axis, angle := w.spin(index)
		model := mgl32.HomogRotate3D(angle, axis.Normalize())
		for index := range 12 {
			model[index] *= size
		}
		model[12], model[14] = x, z
		floats = append(floats, model[:]...)
	}
	return floats
}

func (w *world) colors(count int) (floats []float32) {
	for _, color := range render.DistinctColors(count + w.seed)[w.seed:] {
		floats = append(floats, color[:]...)
	}
	return floats
}
