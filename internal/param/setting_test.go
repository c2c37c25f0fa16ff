package param

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

var (
	count  = Setting{Kind: Integer, Default: "100", Min: 1, Max: 1e7}
	size   = Setting{Kind: Number, Default: "auto", Min: 0.05, Max: 20}
	yaw    = Setting{Kind: Number, Default: "0", Min: -360, Max: 360}
	moment = Setting{Kind: Number, Max: 1e7}
	toggle = Setting{Kind: Switch, Default: "on"}
	lang   = Setting{Kind: Choice, Default: "en", Choices: []string{"zh", "en"}, Tagged: true}
	list   = Setting{Kind: List}
	all    = []*Setting{&count, &size, &yaw, &moment, &toggle, &lang, &list}
)

func TestParse(t *testing.T) {
	for _, group := range []struct {
		setting *Setting
		want    string
		verdict Verdict
		typed   []string
	}{
		{&count, "100000", Accepted, []string{
			"100000", "100,000", "100_000", "100 000", "100\u202f000", "1e5", "1E+5", "1e 5", "100k", "100 K", "0.1M",
			"10万", "10w", "10,0000", " 100000\t", "１００，０００", "+100000", "100000.0", "\u3000１０万", "99999.6",
		}},
		{&count, "1000000", Accepted, []string{"1M", "1百万", "100万", "1,000,000"}},
		{&count, "1500", Accepted, []string{"1.5k", "1.500k"}},
		{&count, "10000000", Clamped, []string{"1e99", "1e999", "2亿"}},
		{&count, "1", Clamped, []string{"0", "-5", "-1e999"}},
		{&count, "100", Nonsense, []string{
			"lots", "NaN", "Infinity", "0x10", "1,5", "100.000", "1.000.000", "1e", "k", "--1", "<b>1</b>",
			strings.Repeat("9", 100_000),
		}},
		{&size, "auto", Accepted, []string{"auto", " AUTO "}},
		{&size, "1.5", Accepted, []string{"1.5", "1.5x", "１。５"}},
		{&size, "auto", Nonsense, []string{"1,5", "0,125", "big"}},
		{&yaw, "0", Accepted, []string{"-0", "-0.00001"}},
		{&yaw, "-12.5", Accepted, []string{"−12.5"}},
		{&moment, "", Nonsense, []string{"soon"}},
		{&toggle, "on", Accepted, []string{"on", "TRUE", "1", ""}},
		{&toggle, "off", Accepted, []string{" Off", "false", "0"}},
		{&toggle, "on", Nonsense, []string{"2", "maybe"}},
		{&lang, "zh", Accepted, []string{"zh", "zh-CN", "ZH_tw", "zh-Hans-CN"}},
		{&lang, "en", Nonsense, []string{"fr", "zhx"}},
		{&list, "count,method", Accepted, []string{"count,method", " Count， method ", "count method"}},
	} {
		for _, typed := range group.typed {
			if value, verdict := group.setting.Parse(typed); value.Text != group.want || verdict != group.verdict {
				t.Errorf("%.20q gave %q with verdict %d, want %q with %d", typed, value.Text, verdict, group.want, group.verdict)
			}
		}
	}
}

// Whatever is typed, the value is in range and survives a trip through a link.
func checkParse(t *testing.T, typed string) {
	for _, setting := range all {
		value, _ := setting.Parse(typed)
		ranged := setting.Kind == Integer || setting.Kind == Number
		if ranged && value.Numeric && !(value.Number >= setting.Min && value.Number <= setting.Max) {
			t.Errorf("%q gave %v", typed, value.Number)
		}
		if setting.Kind == Integer && value.Number != math.Trunc(value.Number) {
			t.Errorf("%q gave the count %v", typed, value.Number)
		}
		if again, verdict := setting.Parse(value.Text); again != value || verdict != Accepted {
			t.Errorf("%q gave %+v, which reads back as %+v", typed, value, again)
		}
	}
}

func TestParseOfRandomText(t *testing.T) {
	pieces := strings.Fields("0 1 9 00 123 . , _ e E + - k M 万 x on auto zh ， ５ \xff")
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		var typed strings.Builder
		for range random.IntN(7) {
			typed.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkParse(t, typed.String())
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"100,000", "1e5", "10万", " zh-CN ", "auto", "-0.5", "a, b"} {
		f.Add(seed)
	}
	f.Fuzz(checkParse)
}
