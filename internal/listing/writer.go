// Package listing writes GL calls out as code, in C++, JavaScript or Go.
package listing

import (
	"math"
	"strconv"
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// Language is a language to write calls in, and a value of the setting "code".
type Language string

// The languages: the tutorials' OpenGL in C++, JavaScript's WebGL, and package webgl.
const (
	CPP   Language = "cpp"
	WebGL Language = "webgl"
	Go    Language = "go"
)

// Writer writes calls down, in the order in which they were made. With its
// declarations before them, its lines compile.
type Writer struct {
	language Language
	names    map[named]string
	taken    map[string]bool
	// Declarations are those of every name in the lines so far.
	Declarations []string
	// NamesArrays keeps even a short array's values out of its line.
	NamesArrays bool

	// What the calls so far have chosen, after which uniforms and data are named.
	program *webgl.Object
	bound   map[webgl.Enum]*webgl.Object
	block   string
}

// NewWriter makes a writer that has given no names yet.
func NewWriter(language Language) *Writer {
	return &Writer{language: language, names: map[named]string{}, taken: map[string]bool{}, bound: map[webgl.Enum]*webgl.Object{}}
}

func (w *Writer) pick(inCPP, inWebGL, inGo string) string {
	switch w.language {
	case CPP:
		return inCPP
	case Go:
		return inGo
	default:
		return inWebGL
	}
}

// UseProgram names the uniforms that follow after a program, for calls that are written without their useProgram.
func (w *Writer) UseProgram(label string) { w.program = &webgl.Object{Label: label} }

// Line writes one call.
func (w *Writer) Line(call *Call) string {
	switch call.Name {
	case "useProgram", "getUniformLocation":
		w.program = call.Args[0].Object
	case "bindBuffer", "bindTexture", "bindBufferBase":
		w.bound[webgl.Enum(call.Args[0].Number)] = call.Args[len(call.Args)-1].Object
	}
	if w.language == Go && withinNewProgram(call) {
		return "// NewProgram: " + call.Name
	}
	args := make([]string, len(call.Args))
	for index := range call.Args {
		args[index] = w.argument(call, index)
	}
	assignment := ""
	if call.Name == "createProgram" {
		assignment = w.object(call.Result) + w.pick(" = ", " = ", ", _ = ")
	} else if call.Result != nil {
		assignment = w.object(call.Result) + " = "
	}
	switch w.language {
	case CPP:
		return w.inCPP(call, assignment, args)
	case Go:
		return assignment + w.inGo(call, args) + call.sizeComment()
	default:
		if glstate.IsMultiDraw(&call.Call) {
			w.multiDrawLists(call, args)
			return called(`gl.getExtension("WEBGL_multi_draw").`+call.Name, args...) + ";"
		}
		return assignment + called("gl."+call.Name, args...) + ";" + call.sizeComment()
	}
}

func called(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// dataBytes is the size of the array that the call passes, if it has one.
func (call *Call) dataBytes() (size int, carries bool) {
	for _, arg := range call.Args {
		if arg.Kind == webgl.ArgBytes || arg.Kind == webgl.ArgFloats || arg.Kind == webgl.ArgResults {
			return int(arg.Number), true
		}
	}
	return 0, false
}

// sizeComment says what C++ passes as an argument.
func (call *Call) sizeComment() string {
	if size, carries := call.dataBytes(); carries && !call.setsUniform() {
		return " // " + strconv.Itoa(size) + " B"
	}
	return ""
}

func (call *Call) setsUniform() bool { return strings.HasPrefix(call.Name, "uniform") }

func (w *Writer) argument(call *Call, index int) string {
	switch arg := &call.Args[index]; arg.Kind {
	case webgl.ArgNumber:
		// In a loop, it has a formula.
		if arg.Text != "" {
			return arg.Text
		}
		return formatNumber(arg.Number)
	case webgl.ArgEnum:
		name, prefix := enumName(call, index), w.pick("GL_", "gl.", "webgl.")
		if strings.HasPrefix(name, "0x") {
			return name
		}
		// A context lacks an extension's constants.
		if w.language == WebGL && (strings.HasSuffix(name, "_EXT") || strings.HasSuffix(name, "_WEBGL")) {
			return "0x" + strconv.FormatInt(int64(arg.Number), 16) + " /* " + name + " */"
		}
		return prefix + strings.ReplaceAll(name, "| ", "| "+prefix)
	case webgl.ArgBool:
		word := strconv.FormatBool(arg.Number != 0)
		return w.pick("GL_"+strings.ToUpper(word), word, word)
	case webgl.ArgText:
		if call.Name == "shaderSource" {
			return w.data(call.Args[0].Object, "Source")
		}
		return strconv.Quote(arg.Text)
	case webgl.ArgTexts:
		return w.list("const char*", "string", strings.Split(`"`+strings.ReplaceAll(arg.Text, "\n", "\"\n\"")+`"`, "\n"))
	case webgl.ArgObject:
		return w.objectArgument(call, arg.Object)
	case webgl.ArgInts:
		return "countsOffsetsAndInstances"
	case webgl.ArgZeros:
		return w.pick("nullptr", called("new Float32Array", formatNumber(arg.Number)), "nil")
	default:
		return w.array(call, int(arg.Number))
	}
}

// primitives are the modes of a draw, whose numbers GL also uses for ZERO and ONE.
var primitives = []string{"POINTS", "LINES", "LINE_LOOP", "LINE_STRIP", "TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN"}

func enumName(call *Call, index int) string {
	value := int(call.Args[index].Number)
	isMode := index == 0 && (strings.HasPrefix(call.Name, "draw") || call.Name == "beginTransformFeedback")
	switch {
	case isMode && value < len(primitives):
		return primitives[value]
	case value == 0:
		return "ZERO"
	default:
		return webgl.Enum(value).String()
	}
}

func (w *Writer) objectArgument(call *Call, object *webgl.Object) string {
	switch {
	case object != nil:
		return w.object(object)
	case call.setsUniform():
		return w.pick("-1", "null", "webgl.Uniform{}")
	case strings.HasPrefix(call.Name, "tex"):
		return w.pick("nullptr", "null", "nil")
	}
	kind := "Program"
	if rest, binds := strings.CutPrefix(call.Name, "bind"); binds {
		kind = strings.TrimSuffix(strings.TrimSuffix(rest, "Base"), "Range")
	}
	return w.pick("0", "null", "webgl."+kind+"{}")
}

// array gives a uniform's values if they were all kept, and otherwise a name.
func (w *Writer) array(call *Call, size int) string {
	switch {
	case call.Name == "readPixels" || call.Name == "getBufferSubData":
		return w.data(nil, "Results")
	case !call.setsUniform():
		return w.data(w.bound[webgl.Enum(call.Args[0].Number)], "Data")
	case w.NamesArrays || size/4 > len(call.leading):
		return w.data(call.Args[0].Object, "Values")
	}
	var values []string
	for _, value := range call.leading[:size/4] {
		values = append(values, formatNumber(float64(value)))
	}
	return w.list("GLfloat", "float32", values)
}

// multiDrawLists writes each of a multi-draw's lists out, where the call has one
// array and three offsets into it.
func (w *Writer) multiDrawLists(call *Call, args []string) {
	draws, kept := int(call.Args[8].Number), webgl.Bytes(call.leading[:])
	if 3*4*draws > len(kept) {
		return
	}
	for _, place := range []int{1, 4, 6} {
		values := make([]string, draws)
		for draw := range values {
			values[draw] = strconv.Itoa(int(glstate.Unsigned(kept[4*(int(call.Args[place+1].Number)+draw):][:4])))
		}
		args[place], args[place+1] = w.list("GLint", "int32", values), "0"
	}
}

func (w *Writer) list(typeInCPP, typeInGo string, items []string) string {
	joined := strings.Join(items, ", ")
	inCPP := "std::array<" + typeInCPP + ", " + strconv.Itoa(len(items)) + ">{" + joined + "}.data()"
	return w.pick(inCPP, "["+joined+"]", "[]"+typeInGo+"{"+joined+"}")
}

// formatNumber gives the fewest digits that read back as the same float.
func formatNumber(number float64) string {
	if number == math.Trunc(number) && math.Abs(number) < 1<<32 {
		// Adding zero turns -0 into 0.
		return strconv.FormatFloat(number+0, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'g', -1, 32)
}
