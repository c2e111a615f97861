// The search for line ends in 32 bytes, with AVX2. It needs constants_amd64.h.

SPLAT(feed<>, 0x0a)
SPLAT(return<>, 0x0d)

#define isEnd   Y7
#define isFeed  Y8
#define feeds   Y14
#define returns Y15

#define LOAD_LINE_ENDS \
	VMOVDQU feed<>(SB), feeds; \
	VMOVDQU return<>(SB), returns

// FIND_LINE_ENDS sets a bit of found for each LF at text, and each CR that no LF follows.
#define FIND_LINE_ENDS(text, found) \
	VPCMPEQB  0(text), returns, isEnd; \
	VPCMPEQB  1(text), feeds, isFeed;  \
	VPANDN    isEnd, isFeed, isEnd;    \
	VPCMPEQB  0(text), feeds, isFeed;  \
	VPOR      isFeed, isEnd, isEnd;    \
	VPMOVMSKB isEnd, found
