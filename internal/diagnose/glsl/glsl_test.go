package glsl

import (
	"math/rand"
	"strings"
	"testing"
)

const inputs = "#version 330 core\nlayout (location = 0) in vec3 p; in vec3 n; in mat4 m; in vec4 a, b, c, d; uniform mat4 v;\n"

func TestWhatPlacesAVertex(t *testing.T) {
	for body, want := range map[string]string{
		"void main() { gl_Position = v * vec4(p, 1); normal = mat3(m) * n; }":                          "p v",
		"void main() { vec4 q = vec4(p, 1); q.xyz += a.xyz; /* q = m * q; */ gl_Position = q; }":       "p a",
		"vec4 place(vec3 x) { return m * vec4(x, 1); }\nvoid main() { gl_Position = place(p); }":       "p m",
		"void main() { vec4 q; move(q, n); gl_Position = q; }":                                         "n",
		"#define WHERE p\nvoid main() { // gl_Position = a;\ngl_Position.xyz = WHERE; colour = b.a; }": "p",
	} {
		shader, found := Read(inputs+body), []string{}
		for _, name := range []string{"p", "n", "m", "a", "b", "v"} {
			if shader.Places(name) {
				found = append(found, name)
			}
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestTheSideThatAMatrixIsMultipliedFrom(t *testing.T) {
	for body, want := range map[string]Side{
		"gl_Position = v * m * vec4(p, 1.0);":                                     ByColumns,
		"gl_Position = vec4(p, 1.0) * m * v;":                                     ByRows,
		"gl_Position = v * (vec4(p, 1.0) * m);":                                   ByRows,
		"gl_Position = v * transpose(m) * vec4(p, 1.0);":                          ByRows,
		"mat4 all = v * m; gl_Position = all * vec4(p, 1);":                       ByColumns,
		"mat4 t = transpose(m); vec4 q = t * vec4(p, 1); gl_Position = v * q;":    ByRows,
		"vec4 q = vec4(p, 1); q *= m; gl_Position = q;":                           ByRows,
		"n = transpose(inverse(m)) * a; gl_Position = (v * m) * vec4(p, 1);":      ByColumns,
		"gl_Position = vec4(dot(m[0], a), dot(m[1], a), 0, 1);":                   Unclear,
		"gl_Position = place(m, p);":                                              Unclear,
		"#ifdef A\ngl_Position = m * a;\n#else\ngl_Position = a * m;\n#endif\n":   Unclear,
		"mat4 x = m; mat4 y = x; x = y; gl_Position = vec4(determinant(x * y));":  Unclear,
		"vec4 q = vec4(p, 1); q = m * q; q = v * q; gl_Position = v * q + q * v;": ByColumns,
	} {
		if got, _, _ := Read(inputs + "void main() {\n" + body + "}").SideOf("m"); got != want {
			t.Errorf("%s: got %v, want %v", body, got, want)
		}
	}
	shader := Read(inputs + "void main() { mat4 w = mat4(a, b, c, d); gl_Position = v * w * vec4(p, 1); }")
	if side, start, end := shader.SideOf("a"); side != ByColumns || shader.Source[start:end] != "mat4(a, b, c, d)" {
		t.Errorf("got %v for %q", side, shader.Source[start:end])
	}
}

func TestAnyTextCanBeRead(t *testing.T) {
	words := append(strings.Fields("gl_Position m m a vec4 mat4 transpose uniform return main ( ) ( ) [ ] { } ; ; , . * * = = *= /* */ // # #define"), "\n")
	random := rand.New(rand.NewSource(1))
	for range 30_000 {
		source := "gl_Position = "
		for range random.Intn(25) {
			source += words[random.Intn(len(words))] + " "
		}
		shader := Read(source + ";")
		if _, start, end := shader.SideOf("m"); start > end || end > len(source) {
			t.Fatalf("%q has m at %d to %d", source, start, end)
		}
	}
}
