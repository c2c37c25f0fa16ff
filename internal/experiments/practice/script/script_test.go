package script

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// outcomeOf is what a text passes to out(), or its problem.
func outcomeOf(text string) string {
	var printed []string
	program, problem := Parse(text)
	if problem == nil {
		problem = program.Run(map[string]Value{"out": Function(func(call *Call) Value {
			for index, arg := range call.Args {
				if data, is := arg.(view); is && data.memory == nil {
					printed = append(printed, fmt.Sprint(data.at))
				} else if is {
					printed = append(printed, fmt.Sprint(data.floats()))
				} else if list, is := arg.(*List); is {
					printed = append(printed, fmt.Sprint(call.run.floatsOf(list)))
				} else {
					printed = append(printed, fmt.Sprint(toNumber(call.Args[index])))
				}
			}
			return Integer(0)
		})}, func() {})
	}
	if problem != nil {
		return fmt.Sprint(problem.Code, "@", problem.Line)
	}
	return strings.Join(printed, " ")
}

var meanings = [][2]string{
	{"out(7 / 2, -7 / 2, 7 % 4, 7 / 2.0f, 1 + 2 * 3 << 1, 010, 0x1Fu, 1'000ul, .5, 2.f, 1e+2);", "3 -3 3 3.5 14 8 31 1000 0.5 2 100"},
	{"let a = 7\nout(a / 2, Math.floor(a / 2), a / 2 | 0, 1_000)", "3.5 3 3 1000"},
	{"int a = 2.9, b(3), c{4}; float f = 1; out(a, b, c, f / 2, (int)2.5, int(3.5), unsigned(1));", "2 3 4 0.5 2 3 1"},
	{"unsigned int u = 0; u--; unsigned char c = 257; size_t s = 0; out(u == 4294967295, c, --s > 0);", "1 1 1"},
	{"let i = 0; out(i++, i, ++i, i += 2, i > 3 && i < 5 ? 1 : 2, !i, ~0);", "0 1 2 4 1 0 -1"},
	{"out(sizeof(glm::mat4), sizeof(float), sizeof(unsigned short), sizeof(long long), sizeof(void*), sizeof(GLfloat) * 4);", "64 4 2 8 8 16"},
	{"glm::vec3 a[5]; auto* p = new glm::vec3[5]; std::vector<glm::vec3> v(5); out(sizeof a, sizeof(a) / sizeof(a[0]), sizeof(p), sizeof(v), v.size());", "60 5 8 24 5"},
	{"struct S { float a, b[2]; glm::mat4 m; }; out(sizeof(S), offsetof(S, m), offsetof(S, m[2]), &((S*)0)->b);", "76 12 44 4"},
	{"out((void*)16, (char*)NULL + 8, (float*)nullptr + 2, (glm::vec4*)0 + 3);", "16 8 8 48"},
	{"glm::vec2 a(1, 2); glm::vec2 b = a; auto& c = a; b.x = 5; c.y = 7; out(a * 2.0f + b);", "[7 16]"},
	{"glm::mat4 m(2.0f); m[3] = glm::vec4(glm::vec3(1, 2, 3), 1); out(m * glm::vec4(1));", "[3 4 5 1]"},
	{"float m[2][2] = {{1, 2}, {3, 4}}; std::array<int, 2> a = {5, 6}; out(m[1][0], a[1], *(&m[0][0] + 1));", "3 6 2"},
	{"std::vector<float> v; float a[] = {1, 2}; v.insert(v.end(), a, a + 2); v.push_back(3); v.resize(4); out(v);", "[1 2 3 0]"},
	{"int n = 0; for (int i = 0, j = 9; i < j; i++, j--) { if (i == 1) continue; else if (i == 3) break; n++; } out(n);", "2"},
	{"int a = 1; { int a = 2; } out(twice(a)); int twice(int n) { return 2 * n; }", "2"},
	{"#define N (2 + 2)\n#define TWICE(a) ((a) * 2)\n#pragma once\nout(TWICE(N));", "8"},
	{"const mat4 = 64, vec4 = 16\nconst size = (mat4) * 2\nout(size, vec4)", "128 16"},
	{"const a = new Float32Array([1, 2, 3, 4]); a.subarray(2)[0] = 9; a.slice(0)[0] = 9; out(new Float32Array(a.buffer, 4, 2))", "[2 9]"},
	{"typedef unsigned int u32; using real = float; long long unsigned int a = 7; const auto b{a}; out(sizeof(u32), (real)b / 2);", "4 3.5"},
	{"const b = 2\nfor (const { a, o } of [{ a: 1, o: { b, 'c': 3, } }]) { o.b++; out(a, o.b, o.c) }", "1 3 3"},
	{"```cpp\nint 数量 = 2; /* 。\n */ out(数量); // ，\n```", "2"},
	{"cpp\nout(1);", "1"},
	{"glm::mat3 m = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}; out(m[1], glm::mat3({1, 2, 3}, {4, 5, 6}, {7, 8, 9})[2]);", "[4 5 6] [7 8 9]"},
	{"int n = 3; while (int left = n--) out(left); if (int none = 0) out(9); else out(none);", "3 2 1 0"},
	{"glm::vec2&& r = glm::vec2(1); const glm::vec2& c = r + r; out(c);", "[2 2]"},
	{"const none = new Float32Array(); out(none.length)", "0"},
	{"float a = 1; float& r = a; r = 3; const int& n = r; r++; out(a, n);", "4 3"},
	{"out(glm::mat4(glm::mat3(2.0f)));", "[2 0 0 0 0 2 0 0 0 0 2 0 0 0 0 1]"},
	{"glm::vec4 v = glm::rotate(glm::mat4(1), glm::radians(90.0f), glm::vec3(0, 0, 5)) * glm::vec4(1, 0, 0, 1); out(round(v.x * 9 + 0.1f), round(v.y * 9));", "0 9"},
	{"float f[16] = {1, 2}; int a = 1, b = 2; std::swap(a, b); out(glm::make_mat4(f)[0], a, b);", "[1 2 0 0] 2 1"},
	{"#define N 2 + 2\nout(N * 2, 1u - 2 > 0, -1 < sizeof(int), abs(-3) / 2, 1 ? 1 / 2 : 0.5, (1 ? 1 : 0.5) / 2);", "6 1 0 1 0 0.5"},
	{"const f = (a, b = a ** 2) => b\nout(f(3), 2 ** 3 ** 2, Array.from({ length: 3 }, (_, i) => i * 2), new Array(2).fill(7))", "9 512 [0 2 4] [7 7]"},
	{"for (const i in [0]) out(3 + i, 3 * i)", "30 0"},
	{"const a = new Float32Array([1, 2]), { buffer } = a; a.set(a.map(() => a[1]), 0); out(a); out(new Float32Array(buffer, 4))", "[2 2] [2]"},
	{"glm::vec2 v[2] = {{1, 2}, {3, 4}}; auto* p = &v[0]; const glm::vec2& r = p[1]; char* c = (char*)p; out(r * *p); out(*(float*)(c + 4));", "[3 8] 2"},
	{"int i = 0; std::cout << \"at \" << i++ << std::endl; cerr << i++; printf(\"%d\", i++); out(i);", "3"},
}

var refusals = [][2]string{
	{"out(1)", "expected@1"},
	{"let a = 1 let b", "expected@1"},
	{"\n\nout（1);", "fullWidth@3"},
	{"out(“a”);", "fullWidth@1"},
	{"int a[2];\na【0】 = 1;", "fullWidth@2"},
	{"\n/* never", "unclosed@2"},
	{"if (1) {\nout(1);", "unclosed@1"},
	{"out(1 +", "unfinished@1"},
	{"Gluint a;", "unknownType@1"},
	{"switch (1) {}", "unsupported@1"},
	{"typedef struct { float x; } X;", "unsupported@1"},
	{"std::vec2 a;", "misspelt@1"},
	{"glm::swap(a, b);", "misspelt@1"},
	{"void f(glm::vec2& v) {}\nf(glm::vec2(1));", "temporary@2"},
	{"std::vector<float> v(1);\nfloat* p = v.begin();", "mismatch@2"},
	{"std::vector<float> v; out(v.length());", "misspelt@1"},
	{"std::vector<float> v; out(1 < v.size);", "functionAsNumber@1"},
	{"float a[1] = {1}; out(a[0].x);", "isNumber@1"},
	{"const a = new Float32Array(3); out(a[0].x)", "flatArray@1"},
	{"const a = new Float32Array(3); out(a[0][0])", "flatArray@1"},
	{"const a = [1]; out(a.size())", "misspelt@1"},
	{"const a = [1]; out(a.lenght)", "misspelt@1"},
	{"for (const a in [{ b: 1 }]) out(a.b)", "isKey@1"},
	{"int a = 0;\nout(1 / a);", "divisionByZero@2"},
	{"out(0);\nfor (unsigned i = 3; i >= 0; i--) {\n  for (int j = 0; j < 4; j++);\n}", "endless@2"},
	{"void f() { f(); }\nf();", "tooDeep@1"},
	{"const a = []\nconst f = () => a.forEach(f)\na.push(1); f()", "tooDeep@2"},
	{"const int a = 1;\na++;", "constant@2"},
	{"const a = 1\na = 2", "constant@2"},
	{"int i = 0; out(i++, i);", "unordered@1"},
	{"glm::mat4 m;\nout(m * m);", "unset@2"},
	{"out(glm::vec2(1) * 2);", "notFloat@1"},
	{"std::map<int, int> m;", "unsupported@1"},
	{"let a = null ?? 1", "unreadable@1"},
	{"#define A A A\n#define B(x) x x x x\nB(B(B(B(B(B(B(B(B(B(A))))))))))", "tooDeep@3"},
	{"const a = [1]\nfor (;;) a.push(...a)", "tooMuchMemory@2"},
	{"float a[1 << 30];", "tooMuchMemory@1"},
	{"std::array<std::array<std::array<std::array<float, 65536>, 65536>, 65536>, 65536> a;", "tooMuchMemory@1"},
	{"out(" + strings.Repeat("(", 5000), "tooDeep@1"},
	{"out(1" + strings.Repeat("+1", 5000) + ");", "tooDeep@1"},
	{strings.Repeat(" ", MostCharacters) + ";", "tooLong@0"},
}

func TestTextsMeanWhatTheirLanguageSays(t *testing.T) {
	for _, meaning := range slices.Concat(meanings, refusals) {
		if found := outcomeOf(meaning[0]); found != meaning[1] {
			t.Errorf("%.200s\ngives %s, not %s", meaning[0], found, meaning[1])
		}
	}
}

func TestArithmeticAgreesWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Each gives a text with no more brackets than precedence needs, and its value.
	var sum, product func(depth int) (string, int)
	factor := func(depth int) (string, int) {
		if depth > 0 && random.IntN(3) == 0 {
			text, value := sum(depth - 1)
			return "(" + text + ")", value
		}
		value := random.IntN(9) + 1
		return fmt.Sprint(value), value
	}
	product = func(depth int) (string, int) {
		text, value := factor(depth)
		for range random.IntN(3) {
			right, by := factor(depth)
			switch choice := random.IntN(3); {
			case choice == 0 && by != 0:
				text, value = text+" / "+right, value/by
			case choice == 1 && by != 0:
				text, value = text+" % "+right, value%by
			default:
				text, value = text+" * "+right, value*by
			}
		}
		return text, value
	}
	sum = func(depth int) (string, int) {
		text, value := product(depth)
		for range random.IntN(3) {
			right, by := product(depth)
			if random.IntN(2) == 0 {
				text, value = text+" + "+right, value+by
			} else {
				text, value = text+" - "+right, value-by
			}
		}
		return text, value
	}
	for range 500 {
		text, value := sum(2)
		if found := outcomeOf("out(" + text + ");"); found != fmt.Sprint(float64(value)) {
			t.Fatalf("%s gives %s, not %d", text, found, value)
		}
	}
}

// Random bytes seldom parse. Swapping one token for another reaches the interpreter.
func TestSwappedTokensEndWithinTheirText(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		expectAnEnd(t, swapped(random.Uint64()))
	}
}

// expectAnEnd holds that a text ends, with no panic, and that a problem is on a line that it has.
func expectAnEnd(t *testing.T, text string) {
	var line int
	if _, after, failed := strings.Cut(outcomeOf(text), "@"); failed {
		_, _ = fmt.Sscan(after, &line)
	}
	if line < 0 || line > 1+strings.Count(text, "\n")+strings.Count(text, "\r")+strings.Count(text, `\n`) {
		t.Fatalf("line %d of %q", line, text)
	}
}

func swapped(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func() []*token { return lex(meanings[random.IntN(len(meanings))][0], 1) }
	tokens := pick()
	for range 1 + random.IntN(3) {
		others := pick()
		from, to := others[random.IntN(len(others))], random.IntN(len(tokens))
		for tries := 0; tries < 9 && tokens[to].kind != from.kind; tries++ {
			to = random.IntN(len(tokens))
		}
		tokens[to].text = from.text
	}
	var text strings.Builder
	for index, word := range tokens {
		if index > 0 && word.line > tokens[index-1].line {
			text.WriteString("\n")
		}
		text.WriteString(word.text + " ")
	}
	return text.String()
}

func FuzzScript(f *testing.F) {
	for seed, meaning := range slices.Concat(meanings, refusals) {
		if len(meaning[0]) < 1000 {
			f.Add(meaning[0], uint64(seed))
		}
	}
	for seed, each := range pointers {
		f.Add(pointedAt+each[0], uint64(seed))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		expectAnEnd(t, swapped(seed))
		expectAnEnd(t, text)
	})
}
