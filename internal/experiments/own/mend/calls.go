package mend

import (
	"strconv"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
)

// Line is a call, with the kind and the location that inspect.Step gives it.
type Line struct {
	Text, Kind string
	Location   int
}

// Writer writes the calls that change a vertex array.
type Writer struct {
	listing.Language
	Lines []Line
	bound *glstate.Buffer
	// points has the binding points that have been set.
	points map[int]bool
}

var number = strconv.Itoa

func (w *Writer) add(kind string, location int, name string, args ...string) {
	w.Lines = append(w.Lines, Line{w.Statement(name, args...), kind, location})
}

func (w *Writer) texts() (texts []string) {
	for _, line := range w.Lines {
		texts = append(texts, line.Text)
	}
	return texts
}

// BindVertexArray writes nothing for a draw that has none.
func (w *Writer) BindVertexArray(name string) {
	if name != "" {
		w.add("array", -1, "bindVertexArray", name)
	}
}

// BindIndices writes nothing for nil.
func (w *Writer) BindIndices(buffer *glstate.Buffer) {
	if buffer != nil {
		w.add("indices", -1, "bindBuffer", w.Constant("ELEMENT_ARRAY_BUFFER"), buffer.Label)
	}
}

func (w *Writer) bind(buffer *glstate.Buffer) {
	if w.bound.Name() != buffer.Label {
		w.add("buffer", -1, "bindBuffer", w.Constant("ARRAY_BUFFER"), buffer.Label)
	}
	w.bound = buffer
}

// Change writes what takes a location from one state to another.
func (w *Writer) Change(from glstate.Pointer, to diagnose.Attribute) {
	location := number(to.Location)
	isMoved := to.Buffer != nil && (to.Buffer != from.Buffer || to.Format != from.Format)
	if isMoved && to.Binding < 0 {
		w.bind(to.Buffer)
	}
	if to.Enabled != from.Enabled {
		w.add("switch", to.Location, map[bool]string{true: "enable", false: "disable"}[to.Enabled]+"VertexAttribArray", location)
	}
	if to.Binding >= 0 {
		w.changeBinding(from, to, isMoved)
		return
	}
	if isMoved {
		name, format := w.format(to.Format)
		w.add("pointer", to.Location, name+"Pointer", append(append([]string{location}, format...), number(to.Stride), w.Offset(to.Offset))...)
	}
	if to.Divisor != from.Divisor {
		w.add("divisor", to.Location, "vertexAttribDivisor", location, number(to.Divisor))
	}
}

func (w *Writer) format(format glstate.Format) (name string, args []string) {
	args = []string{number(format.Size), w.Constant(format.Type.String())}
	if format.Integer {
		return "vertexAttribI", args
	}
	return "vertexAttrib", append(args, w.Boolean(format.Normalized))
}

// changeBinding uses the calls of OpenGL 4.3. The older ones would move the location to another binding point.
func (w *Writer) changeBinding(from glstate.Pointer, to diagnose.Attribute, isMoved bool) {
	location, binding := number(to.Location), number(to.Binding)
	if isMoved {
		name, format := w.format(to.Format)
		w.add("format", to.Location, name+"Format", append(append([]string{location}, format...), number(to.RelativeOffset))...)
		w.add("binding", to.Location, "vertexAttribBinding", location, binding)
	}
	if w.points[to.Binding] || !isMoved && to.Divisor == from.Divisor {
		return
	}
	if w.points == nil {
		w.points = map[int]bool{}
	}
	w.points[to.Binding] = true
	if isMoved {
		w.add("binding", to.Location, "bindVertexBuffer", binding, to.Buffer.Label, number(to.Offset-to.RelativeOffset), number(to.Step()))
	}
	if to.Divisor != from.Divisor || to.Divisor > 0 {
		w.add("divisor", to.Location, "vertexBindingDivisor", binding, number(to.Divisor))
	}
}

// DrawLine writes a draw, with the given code for its number of instances. With "" it is not instanced.
func DrawLine(language listing.Language, call glstate.DrawCall, instances string, baseInstance int) string {
	name, args := "drawArrays", []string{language.Mode(call.Mode), number(call.First), number(call.Count)}
	if call.IndexType != 0 {
		name, args = "drawElements", []string{args[0], args[2], language.Constant(call.IndexType.String()), language.Offset(call.First)}
	}
	for _, part := range []struct {
		isThere     bool
		suffix, arg string
	}{
		{instances != "", "Instanced", instances},
		{call.BaseVertex != 0, "BaseVertex", number(call.BaseVertex)},
		{baseInstance != 0, "BaseInstance", number(baseInstance)},
	} {
		if part.isThere {
			name, args = name+part.suffix, append(args, part.arg)
		}
	}
	return language.Statement(name, args...)
}

// AsMade writes a draw with other counts, in the form that it was made in.
func AsMade(language listing.Language, draw *diagnose.Draw, call glstate.DrawCall) string {
	if draw.Unrecorded != "" {
		return draw.Call + "(…);"
	}
	instances, baseInstance := "", 0
	if call.Instanced {
		instances = number(call.Instances)
	}
	for _, attribute := range draw.Attributes {
		baseInstance = attribute.BaseInstance
	}
	return DrawLine(language, call, instances, baseInstance)
}
