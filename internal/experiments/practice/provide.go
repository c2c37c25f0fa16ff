package practice

import (
	"slices"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

var instanceType = script.Struct("Instance", script.Field{Name: "color", Type: script.Vec3}, script.Field{Name: "model", Type: script.Mat4})

// columns is the side of the smallest square that holds the instances.
func (w *world) columns() (columns int) {
	for columns*columns < w.amount {
		columns++
	}
	return columns
}

// gridOffsets fills a square row by row from the bottom left, each a little astray.
func (w *world) gridOffsets(stray float32) (floats []float32) {
	columns := w.columns()
	for index := range w.amount {
		for axis, cell := range []int{index % columns, index / columns} {
			floats = append(floats, (float32(2*cell+1-columns)+stray*(w.roll(2*index+axis)-0.5))*0.92/float32(columns))
		}
	}
	return floats
}

// giveBuffer provides the instance buffer, under both articles' names. The mesh's
// buffer is left bound, as it is in a program that has just made its mesh.
func (w *world) giveBuffer(name string, floats []float32) (bind func()) {
	buffer := w.floats(name, floats)
	w.give(handle(buffer), name, "buffer", "instanceVBO", "instanceBuffer")
	w.BindBuffer(webgl.ARRAY_BUFFER, w.meshes[0].vertices)
	return func() { w.BindBuffer(webgl.ARRAY_BUFFER, buffer) }
}

// giveMatrices provides them, and lets an answer upload it once for each mesh
// and once more.
func (w *world) giveMatrices(matrices []float32) {
	given := w.array(matrices, script.Mat4)
	if w.isInC() {
		// As in the tutorial, where its sizeof is a classic mistake.
		given = script.Pointer(matrices, script.Mat4)
	}
	w.give(given, "modelMatrices", "models", "matrices")
	w.mostUploaded = (len(w.meshes) + 1) * 4 * len(matrices)
}

func offsets(w *world) {
	w.addQuad(0.055)
	translations := w.gridOffsets(0.4 * float32(min(w.seed, 1)))
	bind := w.giveBuffer("instanceVBO", nil)
	w.give(w.array(translations, script.Vec2), "translations", "offsets")
	w.mostUploaded = 2 * 4 * len(translations)
	w.solve = func() {
		bind()
		w.upload(webgl.ARRAY_BUFFER, webgl.Bytes(translations))
		w.attribute(offsetLocation, 2, 8, 0, 1)
	}
}

func divisor(w *world) {
	columns := w.columns()
	w.addQuad(0.7 / float32(columns))
	w.allow(handle(w.floats("colorVBO", w.colors(columns))), "colorVBO")
	w.attribute(colorLocation, 3, 12, 0, 0)
	w.allow(handle(w.floats("instanceVBO", w.gridOffsets(0))), "instanceVBO")
	w.attribute(offsetLocation, 2, 8, 0, 0)
	w.give(script.Integer(columns), "columns")
	w.solve = func() {
		w.VertexAttribDivisor(colorLocation, columns)
		w.VertexAttribDivisor(offsetLocation, 1)
	}
}

func grid(w *world) {
	columns := w.columns()
	spacing := 1.84 / float32(columns)
	w.addQuad(0.35 * spacing)
	w.SetUniform("columns", float32(columns))
	w.SetUniform("spacing", spacing)
	w.SetUniform("origin", -0.92+spacing*(0.5-0.11*float32(w.seed)), -0.92+spacing*(0.5+0.13*float32(w.seed)))
}

func mat4(w *world) {
	w.addRock()
	matrices := w.matrices()
	bind := w.giveBuffer("buffer", matrices)
	w.giveMatrices(matrices)
	w.solve = func() {
		bind()
		w.pointAtMatrices(render.MatrixBytes, 0)
	}
}

func draw(w *world) {
	mat4(w)
	w.solve()
	w.BindVertexArray(nil)
	w.listed = []string{"rock"}
	w.solve = nil
}

func interleaved(w *world) {
	w.addCube()
	var instances []float32
	colors, matrices := w.colors(w.amount), w.matrices()
	for index := range w.amount {
		instances = append(append(instances, colors[3*index:][:3]...), matrices[16*index:][:16]...)
	}
	w.EnableVertexAttribArray(colorLocation, false)
	bind := w.giveBuffer("buffer", instances)
	w.give(w.array(instances, instanceType), "instances")
	w.mostUploaded = 2 * 4 * len(instances)
	w.solve = func() {
		bind()
		w.attribute(colorLocation, 3, 76, 0, 1)
		w.pointAtMatrices(76, 12)
	}
}

// fromMatrices is a task whose answer uploads the matrices and points at them.
func (w *world) fromMatrices() {
	matrices := w.matrices()
	bind := w.giveBuffer("buffer", nil)
	w.giveMatrices(matrices)
	w.solve = func() {
		bind()
		w.upload(webgl.ARRAY_BUFFER, webgl.Bytes(matrices))
		w.pointAtMatrices(render.MatrixBytes, 0)
	}
}

func loop(w *world) {
	w.addCube()
	w.fromMatrices()
	w.listed = append(w.listed, "shader")
}

func repair(w *world) {
	w.addRock()
	w.fromMatrices()
	w.allow(handle(w.meshes[0].vertices), "VBO")
}

// cubesFrom provides a cube whose matrices are already set up, in a buffer.
func (w *world) cubesFrom(matrices []float32) (bind func()) {
	w.addCube()
	bind = w.giveBuffer("buffer", matrices)
	bind()
	w.pointAtMatrices(render.MatrixBytes, 0)
	w.BindBuffer(webgl.ARRAY_BUFFER, nil)
	return bind
}

func update(w *world) {
	first, moved := 3+w.seed, w.amount/3
	matrices := w.matrices()
	before := slices.Clone(matrices)
	for index := range moved {
		// They have come out of a row in the middle.
		copy(before[16*(first+index)+12:], []float32{0.55 * (float32(index) - float32(moved-1)/2), 1.2, 0.8})
	}
	bind := w.cubesFrom(before)
	w.giveMatrices(matrices)
	w.give(script.Integer(first), "first")
	w.give(script.Integer(moved), "moved")
	w.mostUploaded = moved * render.MatrixBytes
	w.solve = func() {
		bind()
		w.upload(webgl.ARRAY_BUFFER, webgl.Bytes(matrices))
	}
}

// floor shares one vertex array between the cubes and the floor. Its colours are
// one for each cube, and then one for each of the floor's vertices.
func floor(w *world) {
	first := max(w.amount, 8)
	vertices := append(cubeVertices(), make([]float32, 6*(first-8))...)
	colors := w.colors(first)
	for _, corner := range []int{0, 1, 2, 2, 1, 3} {
		x, z := float32(corner%2), float32(corner/2)
		vertices = append(vertices, 6*x-3, -0.6, 6*z-3, 0, 0, 0)
		colors = append(colors, 0.1+0.22*x, 0.26-0.12*x+0.08*z, 0.42-0.18*z)
	}
	scene := w.addMesh("sceneVAO", "sceneVBO", 3, vertices, cubeIndices)
	w.floats("colorVBO", colors)
	w.attribute(colorLocation, 3, 12, 0, 0)
	w.floats("buffer", w.matrices())
	w.pointAtMatrices(render.MatrixBytes, 0)
	plain := w.newProgram("floorShader", givenShader("floor"))
	w.UseProgram(w.program)
	w.give(handle(scene.array), "sceneVAO", "VAO", "vao")
	w.listed = append(w.listed, "shader")
	w.give(w.Shader(plain), "floorShader")
	w.give(script.Integer(first), "floorFirst")
	w.draw = func() {
		w.UseProgram(plain)
		w.Draw(glstate.DrawCall{First: first, Count: 6, Instances: 1})
		w.UseProgram(w.program)
		w.VertexAttribDivisor(colorLocation, 1)
		w.drawMeshes()
	}
}

func heap(w *world) {
	var positions, sizes, matrices []float32
	for index := range w.amount {
		x, z, size := w.place(index)
		y := 0.5 * (w.roll(8*index+6) - 0.5)
		positions, sizes = append(positions, x, y, z), append(sizes, size)
		matrices = append(matrices, size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, x, y, z, 1)
	}
	bind := w.cubesFrom(nil)
	w.give(w.array(positions, script.Vec3), "positions")
	w.give(w.array(sizes, script.Float), "sizes")
	w.mostUploaded = 2 * 4 * len(matrices)
	w.solve = func() {
		bind()
		w.upload(webgl.ARRAY_BUFFER, webgl.Bytes(matrices))
	}
}

func stretched(w *world) {
	w.addCube()
	var instances []float32
	for index := range w.amount {
		x, z, size := w.place(index)
		axis, angle := w.spin(index)
		instances = append(instances, x, 0, z, size, axis[0], axis[1], axis[2], angle)
	}
	w.floats("buffer", instances)
	w.attribute(2, 4, 32, 0, 1)
	w.attribute(3, 4, 32, 16, 1)
}
