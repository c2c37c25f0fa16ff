package script

import (
	"strings"
	"testing"
)

const pointedAt = "struct S { float a; glm::vec2 b; }; struct E { float none[0]; }; S s[2]; glm::vec2 v[3] = {{1, 2}, {3, 4}, {5, 6}};\n" +
	"std::vector<glm::mat4> m(2, glm::mat4(2.0f)); float f[2][2] = {{1, 2}, {3, 4}}; int n[2] = {7, 8};\n"

var pointers = [][2]string{
	{"auto* p = &v[0]; out(p[1]); out(*(p + 2)); out((p + 1)->y, sizeof(*p), sizeof(p));", "[3 4] [5 6] 4 8 8"},
	{"const auto* const p = v; auto* q = p + 2; auto* r = &q->y; out(q - p, *r);", "2 6"},
	{"auto* p = m.data(); p++; out((*p * glm::mat4(3.0f))[1]);", "[0 6 0 0]"},
	{"auto* p = new glm::vec2[2]; p[1] = v[2]; auto* q = glm::value_ptr(p[1]); out(q[1]);", "6"},
	{"auto* p = f; auto* q = &s[0]; q[1].b = v[1]; out(p[1][0], s[1].b);", "3 [3 4]"},
	{"auto* p = &v[0]; auto*& q = p; p = &v[1]; out(p[1]); out(sizeof(q[0]));", "[5 6] 8"},
	{"void show(const auto* p) { out(p[1]); } show(v); show(&f[0][0]);", "[3 4] 2"},
	{"void* p = v; out(*(glm::vec2*)((char*)p + 8)); out(*(float*)&((char*)p)[4], sizeof(((short*)p)[0]));", "[3 4] 2 2"},
	{"char* p = (char*)v; out(p[1] * glm::mat4(1.0f));", "readsFloats@3"},
	{"out(*(int*)v + 1);", "readsFloats@3"},
	{"for (double d : *(std::array<double, 2>*)v) out(d);", "readsFloats@3"},
	{"std::vector<E> e; e.resize(200000);", "endless@3"},
	{"std::vector<float> a(2); float* p = &a[0]; a.push_back(1); out(*p);", "dangling@3"},
	{"float* p = v;", "mismatch@3"},
	{"const glm::vec2* p = v; p->x = 1;", "constant@3"},
	{strings.Repeat("using S = std::vector<S>;", 300), "tooDeep@3"},
}

func TestPointersStepByWhatTheyPointAt(t *testing.T) {
	for _, each := range pointers {
		if found := outcomeOf(pointedAt + each[0]); found != each[1] {
			t.Errorf("%.200s\ngives %s, not %s", each[0], found, each[1])
		}
	}
}

// Every type is laid over every kind of data, and then used in every way, right or wrong.
func TestNoUseOfAnyTypePanics(t *testing.T) {
	types := strings.Fields("auto auto& auto* auto** void* char* int* double* float* float** glm::vec2& glm::mat4* S* E* " +
		"std::vector<int>* std::vector<float> std::vector<E> std::array<char,3>* std::array<float,0>* " +
		"std::array<std::array<std::array<std::array<float,60001>,60001>,60001>,60001>*")
	values := strings.Fields("v &v[1] v-9 m m.data() f s n &n[0] 0 {v,v} m[0] out")
	uses := strings.Split("p[1] * m[0];2 - *p;*p + *p;p - v;-p[0][0];*p = v[0];p[0]++;out(*p);out(&p[1] - p);p->b.x;"+
		"sizeof(**p);p[0].push_back(1);p[0].resize(2);p.insert(p.end(), p);memcpy(p, *p, 4);glm::vec4(*p);"+
		"glm::transpose(*p);std::vector<float>(p, p + 1);std::swap(p, *p);p = p;&p;&*p;delete[] p;for (auto& e : p) e = e;p == p;glm::make_mat4(p);p[0] = {1, 2}", ";")
	for _, of := range types {
		for _, value := range values {
			for _, use := range uses {
				expectAnEnd(t, pointedAt+of+" p = "+value+"; "+use+";")
			}
		}
	}
}
