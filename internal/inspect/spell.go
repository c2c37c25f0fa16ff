package inspect

import (
	"math"
	"strconv"
	"strings"

	"instancinglab/webgl"
)

// Spelling is a language to write calls in, and a value of the setting "code".
type Spelling string

// The spellings: the tutorials' OpenGL in C++, JavaScript's WebGL, and package webgl.
const (
	CPP   Spelling = "cpp"
	WebGL Spelling = "webgl"
	Go    Spelling = "go"
)

// speller writes calls down, in the order in which they were made. With its
// declarations before them, its lines compile.
type speller struct {
	spelling     Spelling
	names        map[named]string
	taken        map[string]bool
	declarations []string
	// namesArrays keeps even a short array's values out of its line.
	namesArrays bool

	// What the calls so far have chosen, after which uniforms and data are named.
	program *webgl.Object
	bound   map[webgl.Enum]*webgl.Object
	block   string
}

func newSpeller(spelling Spelling) *speller {
	return &speller{spelling: spelling, names: map[named]string{}, taken: map[string]bool{}, bound: map[webgl.Enum]*webgl.Object{}}
}

func (s *speller) pick(inCPP, inWebGL, inGo string) string {
	switch s.spelling {
	case CPP:
		return inCPP
	case Go:
		return inGo
	default:
		return inWebGL
	}
}

func (s *speller) line(e *entry) string {
	switch e.Name {
	case "useProgram", "getUniformLocation":
		s.program = e.Args[0].Object
	case "bindBuffer", "bindTexture", "bindBufferBase":
		s.bound[webgl.Enum(e.Args[0].Number)] = e.Args[len(e.Args)-1].Object
	}
	if s.spelling == Go && withinNewProgram(e) {
		return "// NewProgram: " + e.Name
	}
	args := make([]string, len(e.Args))
	for index := range e.Args {
		args[index] = s.argument(e, index)
	}
	assignment := ""
	if e.Name == "createProgram" {
		assignment = s.object(e.Result) + s.pick(" = ", " = ", ", _ = ")
	} else if e.Result != nil {
		assignment = s.object(e.Result) + " = "
	}
	switch s.spelling {
	case CPP:
		return s.inCPP(e, assignment, args)
	case Go:
		return assignment + s.inGo(e, args) + e.sizeComment()
	default:
		if isMultiDraw(&e.Call) {
			s.multiDrawLists(e, args)
			return called(`gl.getExtension("WEBGL_multi_draw").`+e.Name, args...) + ";"
		}
		return assignment + called("gl."+e.Name, args...) + ";" + e.sizeComment()
	}
}

func called(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// dataBytes is the size of the array that the call passes, if it has one.
func (e *entry) dataBytes() (size int, carries bool) {
	for _, arg := range e.Args {
		if arg.Kind == webgl.ArgBytes || arg.Kind == webgl.ArgFloats || arg.Kind == webgl.ArgResults {
			return int(arg.Number), true
		}
	}
	return 0, false
}

// sizeComment says what C++ passes as an argument.
func (e *entry) sizeComment() string {
	if size, carries := e.dataBytes(); carries && !e.setsUniform() {
		return " // " + strconv.Itoa(size) + " B"
	}
	return ""
}

func (e *entry) setsUniform() bool { return strings.HasPrefix(e.Name, "uniform") }

func (s *speller) argument(e *entry, index int) string {
	switch arg := &e.Args[index]; arg.Kind {
	case webgl.ArgNumber:
		// In a loop, it has a formula.
		if arg.Text != "" {
			return arg.Text
		}
		return spellNumber(arg.Number)
	case webgl.ArgEnum:
		name, prefix := enumName(e, index), s.pick("GL_", "gl.", "webgl.")
		if strings.HasPrefix(name, "0x") {
			return name
		}
		// A context lacks an extension's constants.
		if s.spelling == WebGL && (strings.HasSuffix(name, "_EXT") || strings.HasSuffix(name, "_WEBGL")) {
			return "0x" + strconv.FormatInt(int64(arg.Number), 16) + " /* " + name + " */"
		}
		return prefix + strings.ReplaceAll(name, "| ", "| "+prefix)
	case webgl.ArgBool:
		word := strconv.FormatBool(arg.Number != 0)
		return s.pick("GL_"+strings.ToUpper(word), word, word)
	case webgl.ArgText:
		if e.Name == "shaderSource" {
			return s.data(e.Args[0].Object, "Source")
		}
		return strconv.Quote(arg.Text)
	case webgl.ArgTexts:
		return s.list("const char*", "string", strings.Split(`"`+strings.ReplaceAll(arg.Text, "\n", "\"\n\"")+`"`, "\n"))
	case webgl.ArgObject:
		return s.objectArgument(e, arg.Object)
	case webgl.ArgInts:
		return "countsOffsetsAndInstances"
	case webgl.ArgZeros:
		return s.pick("nullptr", called("new Float32Array", spellNumber(arg.Number)), "nil")
	default:
		return s.array(e, int(arg.Number))
	}
}

// primitives are the modes of a draw, whose numbers GL also uses for ZERO and ONE.
var primitives = []string{"POINTS", "LINES", "LINE_LOOP", "LINE_STRIP", "TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN"}

func enumName(e *entry, index int) string {
	value := int(e.Args[index].Number)
	isMode := index == 0 && (strings.HasPrefix(e.Name, "draw") || e.Name == "beginTransformFeedback")
	switch {
	case isMode && value < len(primitives):
		return primitives[value]
	case value == 0:
		return "ZERO"
	default:
		return webgl.Enum(value).String()
	}
}

func (s *speller) objectArgument(e *entry, object *webgl.Object) string {
	switch {
	case object != nil:
		return s.object(object)
	case e.setsUniform():
		return s.pick("-1", "null", "webgl.Uniform{}")
	case strings.HasPrefix(e.Name, "tex"):
		return s.pick("nullptr", "null", "nil")
	}
	kind := "Program"
	if rest, binds := strings.CutPrefix(e.Name, "bind"); binds {
		kind = strings.TrimSuffix(strings.TrimSuffix(rest, "Base"), "Range")
	}
	return s.pick("0", "null", "webgl."+kind+"{}")
}

// array gives a uniform's values if they were all kept, and otherwise a name.
func (s *speller) array(e *entry, size int) string {
	switch {
	case e.Name == "readPixels" || e.Name == "getBufferSubData":
		return s.data(nil, "Results")
	case !e.setsUniform():
		return s.data(s.bound[webgl.Enum(e.Args[0].Number)], "Data")
	case s.namesArrays || size/4 > len(e.leading):
		return s.data(e.Args[0].Object, "Values")
	}
	var values []string
	for _, value := range e.leading[:size/4] {
		values = append(values, spellNumber(float64(value)))
	}
	return s.list("GLfloat", "float32", values)
}

// multiDrawLists writes each of a multi-draw's lists out, where the call has one
// array and three offsets into it.
func (s *speller) multiDrawLists(e *entry, args []string) {
	draws, kept := int(e.Args[8].Number), webgl.Bytes(e.leading[:])
	if 3*4*draws > len(kept) {
		return
	}
	for _, place := range []int{1, 4, 6} {
		values := make([]string, draws)
		for draw := range values {
			values[draw] = strconv.Itoa(int(littleEndian(kept[4*(int(e.Args[place+1].Number)+draw):][:4])))
		}
		args[place], args[place+1] = s.list("GLint", "int32", values), "0"
	}
}

func (s *speller) list(typeInCPP, typeInGo string, items []string) string {
	joined := strings.Join(items, ", ")
	inCPP := "std::array<" + typeInCPP + ", " + strconv.Itoa(len(items)) + ">{" + joined + "}.data()"
	return s.pick(inCPP, "["+joined+"]", "[]"+typeInGo+"{"+joined+"}")
}

// spellNumber gives the fewest digits that read back as the same float.
func spellNumber(number float64) string {
	if number == math.Trunc(number) && math.Abs(number) < 1<<32 {
		// Adding zero turns -0 into 0.
		return strconv.FormatFloat(number+0, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'g', -1, 32)
}
