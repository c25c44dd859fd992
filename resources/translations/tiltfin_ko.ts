<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>tiltfin</name>
    <message>
        <source>&amp;Board</source>
        <translation>보드(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>위치(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>풀이(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&apos;expect&apos; is a length, &apos;unsolvable&apos; or &apos;over_limit&apos;, not {found!r}</source>
        <translation>&apos;expect&apos;는 길이, &apos;unsolvable&apos;, &apos;over_limit&apos; 중 하나여야 합니다. 적힌 값: {found!r}</translation>
    </message>
    <message>
        <source>&apos;format&apos; must be {known}, not {found!r}</source>
        <translation>&apos;format&apos;에 쓸 수 있는 값은 {known}입니다. 적힌 값: {found!r}</translation>
    </message>
    <message>
        <source>&apos;levels&apos; must be a list, with a dash before each level</source>
        <translation>&apos;levels&apos;는 레벨마다 대시(-)를 붙인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>&apos;move_limit&apos; is a whole number, 1 or more, not {found!r}</source>
        <translation>&apos;move_limit&apos;은 1 이상의 정수여야 합니다. 적힌 값: {found!r}</translation>
    </message>
    <message>
        <source>+{n} {n:gem|gems}</source>
        <translation>보석 +{n}</translation>
    </message>
    <message>
        <source>A Step has the new state, and what to show: pieces that moved, cells that changed.</source>
        <translation>새 상태와 화면에 보여 줄 것(움직인 말, 바뀐 칸)을 Step에 담습니다.</translation>
    </message>
    <message>
        <source>A blank cell changes nothing.</source>
        <translation>표시가 없는 칸은 바꿔도 답이 그대로입니다.</translation>
    </message>
    <message>
        <source>A block at rest on the hole covers it, and that keeps blue on the board.</source>
        <translation>구멍 위에 멈춘 블록은 뚜껑이 되어 파란 구슬이 빠지지 않게 막아 줍니다.</translation>
    </message>
    <message>
        <source>A block caught on sand is a wall in the open, for just one tilt.</source>
        <translation>모래에 걸린 블록은 딱 한 수 동안 한복판의 벽이 됩니다.</translation>
    </message>
    <message>
        <source>A block slides like a marble, but is too big to drop. At rest on a hole, it covers the hole.</source>
        <translation>블록은 구슬처럼 미끄러지지만 너무 커서 구멍에 빠지지 않습니다. 구멍 위에 멈추면 구멍을 덮습니다.</translation>
    </message>
    <message>
        <source>A blue that follows red into the hole loses the game, even in the same tilt.</source>
        <translation>파란 구슬이 뒤따라 빠지면, 같은 이동에서 빨간 구슬이 먼저 빠졌어도 실패입니다.</translation>
    </message>
    <message>
        <source>A board that your program gets wrong is shown here.</source>
        <translation>반례를 찾으면 여기에 보여 줍니다.</translation>
    </message>
    <message>
        <source>A candidate is shown here with its solution.</source>
        <translation>후보가 풀이와 함께 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>A cell is (row, column). Use tuples and frozensets, never lists or sets.</source>
        <translation>칸은 (행, 열)입니다. list나 set 대신 tuple과 frozenset을 쓰세요.</translation>
    </message>
    <message>
        <source>A dead end can be entered on {n:move|moves} {numbers}.</source>
        <translation>{numbers}수째에 막다른 길로 빠질 수 있습니다.</translation>
    </message>
    <message>
        <source>A fish of the shark&apos;s own size is no meal. A program that eats it answers 3.</source>
        <translation>크기가 같은 물고기는 먹을 수 없습니다. 이것까지 먹는 프로그램은 3을 출력합니다.</translation>
    </message>
    <message>
        <source>A fish stops blocking once the shark has grown to its size. A program that works out the obstacles only once answers 23.</source>
        <translation>길을 막던 물고기도 상어가 그만큼 자라면 지나갈 수 있습니다. 장애물을 처음에 한 번만 계산하는 프로그램은 23을 출력합니다.</translation>
    </message>
    <message>
        <source>A fish that is walled in is never eaten, however small. A program that ignores the walls answers 17.</source>
        <translation>큰 물고기에 둘러싸인 물고기는 아무리 작아도 먹을 수 없습니다. 이를 무시하는 프로그램은 17을 출력합니다.</translation>
    </message>
    <message>
        <source>A function ends without its return</source>
        <translation>함수에 return이 빠져 있습니다</translation>
    </message>
    <message>
        <source>A gem counts even in the tilt that wins, so leave the one in line with the hole for last.</source>
        <translation>구멍으로 굴러가면서 얻은 보석도 인정됩니다. 구멍과 한 줄에 있는 보석은 마지막으로 남겨 두세요.</translation>
    </message>
    <message>
        <source>A hunt that stops at {n} s misses the fish at {place}.</source>
        <translation>{n}초에 멈췄다면 {place}의 물고기를 놓친 것입니다.</translation>
    </message>
    <message>
        <source>A larger fish blocks the way. A program that swims through it answers 5.</source>
        <translation>더 큰 물고기는 지나갈 수 없습니다. 뚫고 가는 프로그램은 5를 출력합니다.</translation>
    </message>
    <message>
        <source>A marble rolls until something stops it, so use the walls to steer red to the hole.</source>
        <translation>구슬은 막힐 때까지 굴러갑니다. 벽을 이용해 빨간 구슬을 구멍으로 이끄세요.</translation>
    </message>
    <message>
        <source>A mistake in the rules</source>
        <translation>퍼즐 규칙에 오류가 있습니다</translation>
    </message>
    <message>
        <source>A move tilts the board up, down, left or right, and every marble rolls until a wall, the edge or another marble stops it. A marble that reaches a hole drops.
You win when every red marble has dropped. If a blue one drops you lose, even in the same tilt.
A tilt that moves nothing is not a move. With a move limit, a win must come within it.</source>
        <translation>보드를 상하좌우로 한 번 기울이는 것이 한 수입니다. 구슬은 벽이나 가장자리, 다른 구슬에 막힐 때까지 굴러가고, 구멍에 닿으면 빠집니다.
빨간 구슬이 모두 빠지면 클리어입니다. 파란 구슬이 빠지면, 빨간 구슬과 동시에 빠지더라도 실패입니다.
아무것도 움직이지 않으면 한 수로 치지 않습니다. 이동 제한이 있으면 그 안에 클리어해야 합니다.</translation>
    </message>
    <message>
        <source>A one-way is a wall to whatever comes against its arrow, and floor from every other side. Whatever lies on it may leave in any direction.</source>
        <translation>일방통행은 화살표를 거슬러 들어가려 하면 벽이고, 다른 쪽에서는 바닥입니다. 일단 올라서면 어느 방향으로든 나갈 수 있습니다.</translation>
    </message>
    <message>
        <source>A one-way limits only the way in. Once red lies on it, it can leave against the arrow.</source>
        <translation>일방통행은 들어갈 때만 방향을 따집니다. 일단 올라서면 화살표 반대쪽으로도 나갈 수 있습니다.</translation>
    </message>
    <message>
        <source>A one-way stops only what comes against its arrow. Cross it from the side.</source>
        <translation>일방통행은 화살표를 거스를 때만 막힙니다. 옆에서 가로지르세요.</translation>
    </message>
    <message>
        <source>A perfect pack!</source>
        <translation>완벽합니다!</translation>
    </message>
    <message>
        <source>A puzzle editor that solves every brush stroke.</source>
        <translation>그리는 즉시 풀어 주는 퍼즐 편집기입니다.</translation>
    </message>
    <message>
        <source>A range of lengths</source>
        <translation>길이 범위 지정</translation>
    </message>
    <message>
        <source>A red can drop, but no run collects every gem and drops every red.</source>
        <translation>빨간 구슬을 넣을 수는 있지만, 보석을 다 모으면서 모두 넣는 방법은 없습니다.</translation>
    </message>
    <message>
        <source>A red can drop, but there is no way to drop them all.</source>
        <translation>빨간 구슬을 일부는 넣을 수 있지만 모두 넣는 방법은 없습니다.</translation>
    </message>
    <message>
        <source>A red that rolls onto or over a gem collects it. If the last red drops and a gem is left, you lose.</source>
        <translation>보석은 빨간 구슬이 닿으면 얻습니다. 보석을 남긴 채 마지막 빨간 구슬이 빠지면 실패입니다.</translation>
    </message>
    <message>
        <source>A shorter solution is missed, or too many moves are counted.</source>
        <translation>더 짧은 풀이를 놓쳤거나, 이동을 실제보다 많이 셌습니다.</translation>
    </message>
    <message>
        <source>A shortest solution goes on with {move}.</source>
        <translation>최단 풀이는 여기서 {move}으로 갑니다.</translation>
    </message>
    <message>
        <source>A single lap of the reef is enough, if you set out the way that makes you grow before you meet the 2s.</source>
        <translation>크기 2인 물고기를 만나기 전에 자랄 수 있는 쪽으로 출발하면, 암초를 한 바퀴만 돌아도 됩니다.</translation>
    </message>
    <message>
        <source>A state is all that can change: here the player&apos;s cell, and the stars that are left.</source>
        <translation>상태에는 바뀔 수 있는 것을 모두 담습니다. 여기서는 플레이어의 칸과 남은 별입니다.</translation>
    </message>
    <message>
        <source>A tie goes to the first fish in reading order. A program that keeps the last one answers 17.</source>
        <translation>거리가 같으면 글을 읽는 순서로 맨 앞의 물고기를 먹습니다. 맨 뒤의 것을 고르는 프로그램은 17을 출력합니다.</translation>
    </message>
    <message>
        <source>A tile has a symbol, a name and a role: floor, wall, item, piece or player.</source>
        <translation>타일에는 기호, 이름, 역할(floor, wall, item, piece, player)이 있습니다.</translation>
    </message>
    <message>
        <source>A tilt can lose without dropping anything, and here all first moves but one leave no way to win.</source>
        <translation>아무것도 빠뜨리지 않고도 막다른 길에 들어설 수 있습니다. 여기서 클리어로 이어지는 첫 수는 하나뿐입니다.</translation>
    </message>
    <message>
        <source>A tilt that moves only blue is a move too, and this level needs one.</source>
        <translation>파란 구슬만 움직여도 한 수입니다. 이 레벨에는 그런 수가 필요합니다.</translation>
    </message>
    <message>
        <source>A win is known from {n} {n:move|moves} back.</source>
        <translation>{n}수 전으로 돌아가면 클리어할 수 있습니다.</translation>
    </message>
    <message>
        <source>A win that takes more than {n} moves does not count. Check the limit before you check for the win.</source>
        <translation>{n}번을 넘겨서 빼내면 실패입니다. 클리어했는지 보기 전에 횟수 제한부터 확인하세요.</translation>
    </message>
    <message>
        <source>About Tiltfin</source>
        <translation>Tiltfin 정보</translation>
    </message>
    <message>
        <source>Above the box is a corner. It has to go the long way round the pillar, and arrive from the right.</source>
        <translation>상자 위는 구석입니다. 기둥을 멀리 돌아서 오른쪽에서 들어가야 합니다.</translation>
    </message>
    <message>
        <source>Accomplice</source>
        <translation>공범</translation>
    </message>
    <message>
        <source>Add Generated Levels</source>
        <translation>생성한 레벨 추가</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>Add Levels from a File…</source>
        <translation>파일에서 레벨 추가…</translation>
    </message>
    <message>
        <source>Add this line where the shark eats, with your names for the fish&apos;s cell.</source>
        <translation>상어가 물고기를 먹는 곳에 이 줄을 넣으세요. 행과 열의 변수 이름은 내 코드에 맞게 바꾸세요.</translation>
    </message>
    <message>
        <source>Add to the Applications Menu</source>
        <translation>프로그램 메뉴에 추가</translation>
    </message>
    <message>
        <source>Add {n} {n:Level|Levels}</source>
        <translation>레벨 {n}개 추가</translation>
    </message>
    <message>
        <source>Added to the pack as “{name}”.</source>
        <translation>팩에 추가했습니다: “{name}”</translation>
    </message>
    <message>
        <source>After</source>
        <translation>바꾼 뒤</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>먼저 가세요</translation>
    </message>
    <message>
        <source>After move {n} ({move}) the level cannot be won.</source>
        <translation>{n:번째} 이동({move})을 하면 클리어할 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>After sand, the same tilt again is a move of its own.</source>
        <translation>모래에 멈춘 뒤에는 같은 방향으로 또 기울이는 것도 한 수가 됩니다.</translation>
    </message>
    <message>
        <source>After {n} {n:move|moves}</source>
        <translation>{n}수 진행 후</translation>
    </message>
    <message>
        <source>All Together</source>
        <translation>모두 함께</translation>
    </message>
    <message>
        <source>All are marked, and the best {n} are listed.</source>
        <translation>모두 표시했고, 가장 좋은 {n}가지를 목록에 담았습니다.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>All that the filter shows ({n})</source>
        <translation>검색된 레벨 전체 ({n}개)</translation>
    </message>
    <message>
        <source>All {n:,} answers that it gave were right. Look for work that is repeated, such as a position that is searched twice, or for a loop that never ends on this board.</source>
        <translation>출력한 답 {n:,}개는 모두 맞았습니다. 같은 상태를 다시 탐색하는 등 되풀이되는 계산이나, 이 보드에서 끝나지 않는 반복문이 있는지 살펴보세요.</translation>
    </message>
    <message>
        <source>Alone, red would need two moves; with blue it needs ten, and a win on the tenth still counts.</source>
        <translation>빨간 구슬 혼자라면 두 수면 되지만, 파란 구슬 때문에 열 수가 걸립니다. 딱 열 수째에 넣어도 클리어입니다.</translation>
    </message>
    <message>
        <source>Along the solution, {losing} {losing:move loses|moves lose} at once, and {quiet} quietly {quiet:makes|make} the level unwinnable.</source>
        <translation>풀이 도중에 바로 실패하는 이동이 {losing}개, 막다른 길로 빠지는 이동이 {quiet}개 있습니다.</translation>
    </message>
    <message>
        <source>An estimate: the moves that a simulated player needs</source>
        <translation>추정치: 가상의 플레이어가 클리어할 때까지 움직인 횟수</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준 위치</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>움직이는 GIF (*.gif)</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>정하지 않음</translation>
    </message>
    <message>
        <source>Any win that your program finds breaks the rules.</source>
        <translation>프로그램이 풀이를 찾았다면 어딘가에서 규칙을 어긴 것입니다.</translation>
    </message>
    <message>
        <source>Apex Predator</source>
        <translation>최상위 포식자</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Apply One of {n} Edits…</source>
        <translation>수정안 {n}개 중에서 적용…</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>아랍어</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Arrow keys move · Z takes back · Y redoes · R restarts · H gives a hint</source>
        <translation>방향키: 이동 · Z: 무르기 · Y: 다시 두기 · R: 다시 시작 · H: 힌트</translation>
    </message>
    <message>
        <source>As the Crow Flies</source>
        <translation>가깝고도 먼</translation>
    </message>
    <message>
        <source>At Anchor</source>
        <translation>닻 내리기</translation>
    </message>
    <message>
        <source>At most n: not proved</source>
        <translation>n 이하 (미증명)</translation>
    </message>
    <message>
        <source>At size 4 you pass the wall, and at size 5 you eat it. Plan the far side so that it ends near one end of the wall.</source>
        <translation>크기 4면 벽을 지나가고, 5면 벽을 먹습니다. 건너편 사냥이 벽의 한쪽 끝에서 끝나도록 계획하세요.</translation>
    </message>
    <message>
        <source>At the Buzzer</source>
        <translation>버저비터</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>만든 이</translation>
    </message>
    <message>
        <source>Baby Shark</source>
        <translation>아기 상어</translation>
    </message>
    <message>
        <source>Back of the Shelf</source>
        <translation>안쪽부터</translation>
    </message>
    <message>
        <source>Back to the Present Board</source>
        <translation>현재 보드로 돌아가기</translation>
    </message>
    <message>
        <source>Back to the Solution</source>
        <translation>풀이로 돌아가기</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>발트어</translation>
    </message>
    <message>
        <source>Bank Shot</source>
        <translation>쿠션 샷</translation>
    </message>
    <message>
        <source>Bead Curtain</source>
        <translation>구슬발</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>바꾸기 전</translation>
    </message>
    <message>
        <source>Behind Glass</source>
        <translation>그림의 떡</translation>
    </message>
    <message>
        <source>Best so far: {length}</source>
        <translation>지금까지 최단: {length}</translation>
    </message>
    <message>
        <source>Best: {length}</source>
        <translation>최단: {length}</translation>
    </message>
    <message>
        <source>Beyond the one-way there is no getting back to the gem, so collect it on the way through.</source>
        <translation>일방통행을 지나고 나면 보석으로 돌아갈 수 없습니다. 가는 길에 챙기세요.</translation>
    </message>
    <message>
        <source>Bigger Appetite</source>
        <translation>늘어나는 식욕</translation>
    </message>
    <message>
        <source>Bigger fish, or other meals, bar the way to the fish at {place}.</source>
        <translation>{place}의 물고기로 가는 길이 더 큰 물고기나 다른 먹이에 막혀 있습니다.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation>지나갈 수 없음</translation>
    </message>
    <message>
        <source>Blue lies between red and the hole, so get it out of that line first.</source>
        <translation>파란 구슬이 빨간 구슬과 구멍 사이에 있습니다. 먼저 그 줄에서 비키게 하세요.</translation>
    </message>
    <message>
        <source>Blue marble</source>
        <translation>파란 구슬</translation>
    </message>
    <message>
        <source>Blue marbles</source>
        <translation>파란 구슬</translation>
    </message>
    <message>
        <source>Blue rolls in through the one-way and cannot roll out, which leaves the hole to red.</source>
        <translation>일방통행으로 들어간 파란 구슬은 나오지 못합니다. 이제 구멍은 빨간 구슬 차지입니다.</translation>
    </message>
    <message>
        <source>Blue rolls over a gem and takes nothing, but red can rest against it to line up with the gem.</source>
        <translation>파란 구슬은 보석을 얻지 못합니다. 대신 빨간 구슬이 보석과 줄을 맞추도록 받쳐 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Blue would follow red into the hole. Let it trail behind, so that the sand catches it.</source>
        <translation>그대로 두면 파란 구슬도 따라 빠집니다. 뒤처지게 해서 모래에 걸리게 하세요.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Bodyguards</source>
        <translation>경호원</translation>
    </message>
    <message>
        <source>Bookend</source>
        <translation>버팀목</translation>
    </message>
    <message>
        <source>Both are equally near and in one row, so the leftmost comes first.</source>
        <translation>거리도 행도 같으므로 왼쪽 물고기가 먼저입니다.</translation>
    </message>
    <message>
        <source>Both fish are equally near, so the topmost comes first.</source>
        <translation>거리가 같으므로 위쪽 물고기가 먼저입니다.</translation>
    </message>
    <message>
        <source>Both or Neither</source>
        <translation>둘이어야 한다</translation>
    </message>
    <message>
        <source>Bottleneck: no way around</source>
        <translation>병목: 꼭 지나는 곳</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>목표 위의 상자</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>방파제</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>동메달</translation>
    </message>
    <message>
        <source>Broom Cupboard</source>
        <translation>비좁은 창고</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>브러시</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>Built with Qt for Python, Numba, NumPy, PyYAML and Pillow.</source>
        <translation>Qt for Python, Numba, NumPy, PyYAML, Pillow로 만들었습니다. 한국어 번역은 언어 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>벙커</translation>
    </message>
    <message>
        <source>But it takes {length}, and the text says {n}.</source>
        <translation>하지만 이 풀이는 {length}이고, 적힌 답은 {n}입니다.</translation>
    </message>
    <message>
        <source>By the rule: {length}</source>
        <translation>규칙대로 하면: {length}</translation>
    </message>
    <message>
        <source>Can be eaten</source>
        <translation>먹을 수 있음</translation>
    </message>
    <message>
        <source>Can be passed</source>
        <translation>지나갈 수 있음</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>판정할 수 없음</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>회전목마</translation>
    </message>
    <message>
        <source>Cause: {title}</source>
        <translation>원인: {title}</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Cells counted from 0</source>
        <translation>칸 번호는 0부터</translation>
    </message>
    <message>
        <source>Cells counted from 1</source>
        <translation>칸 번호는 1부터</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>중앙 유럽어</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>만든 이 바꾸기</translation>
    </message>
    <message>
        <source>Change Chapter</source>
        <translation>챕터 바꾸기</translation>
    </message>
    <message>
        <source>Change Expected Answer</source>
        <translation>예상 답 바꾸기</translation>
    </message>
    <message>
        <source>Change Intended Solution</source>
        <translation>의도한 풀이 바꾸기</translation>
    </message>
    <message>
        <source>Change Must Use</source>
        <translation>필수 타일 바꾸기</translation>
    </message>
    <message>
        <source>Change Puzzle</source>
        <translation>퍼즐 바꾸기</translation>
    </message>
    <message>
        <source>Change Sides</source>
        <translation>방향 바꾸기</translation>
    </message>
    <message>
        <source>Change Spare</source>
        <translation>예비 여부 바꾸기</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>제목 바꾸기</translation>
    </message>
    <message>
        <source>Changing Places</source>
        <translation>자리 바꾸기</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>챕터</translation>
    </message>
    <message>
        <source>Chart of the levels</source>
        <translation>레벨 차트</translation>
    </message>
    <message>
        <source>Check Your Pockets</source>
        <translation>잊으신 물건은 없나요</translation>
    </message>
    <message>
        <source>Check that your function is called, and that its result is printed and flushed.</source>
        <translation>함수를 호출하는지, 결과를 출력하고 버퍼를 비우는지(flush) 확인하세요.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>인코딩 선택…</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Pictures Goes</source>
        <translation>이미지 폴더를 만들 위치 선택</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>프로그램 선택</translation>
    </message>
    <message>
        <source>Choose it again to turn it, or drag the way it should point.</source>
        <translation>한 번 더 고르면 방향이 바뀝니다. 원하는 방향으로 드래그해도 됩니다.</translation>
    </message>
    <message>
        <source>Clean Plate</source>
        <translation>빈 접시</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Click a cell to take its tile · Ctrl+click does this with any tool</source>
        <translation>칸을 클릭해 타일 가져오기 · 다른 도구에서는 Ctrl+클릭</translation>
    </message>
    <message>
        <source>Click the board to play with the keys.</source>
        <translation>키보드로 플레이하려면 보드를 클릭하세요.</translation>
    </message>
    <message>
        <source>Click the cell; begin and end a line, a rectangle or a selection</source>
        <translation>칸 클릭 (선, 사각형, 선택 영역의 시작과 끝)</translation>
    </message>
    <message>
        <source>Click to fill the tinted cells</source>
        <translation>클릭하면 표시된 칸을 채웁니다</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>시계태엽</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>회랑</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>창 닫기</translation>
    </message>
    <message>
        <source>Close-Up</source>
        <translation>크게 보기</translation>
    </message>
    <message>
        <source>Collect every gem. {goal}</source>
        <translation>보석을 모두 모으세요. {goal}</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Compare Levels</source>
        <translation>레벨 비교</translation>
    </message>
    <message>
        <source>Compare My Run</source>
        <translation>내 풀이 비교</translation>
    </message>
    <message>
        <source>Compare My Run…</source>
        <translation>내 풀이 비교…</translation>
    </message>
    <message>
        <source>Compare all the fish at the least distance. Eating the first one met is wrong in all 24 orders of neighbours, on a board with larger fish too.</source>
        <translation>최단 거리에 있는 물고기를 모두 비교하세요. 큰 물고기가 섞인 이 보드에서도, 처음 만난 것을 먹으면 24가지 탐색 순서 모두에서 틀립니다.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>비교…</translation>
    </message>
    <message>
        <source>Comparing the runs…</source>
        <translation>풀이를 비교하는 중…</translation>
    </message>
    <message>
        <source>Copied as YAML instead, which Tiltfin can paste.</source>
        <translation>대신 Tiltfin에 붙여넣을 수 있는 YAML로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied as an image.</source>
        <translation>이미지로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied as judge input.</source>
        <translation>백준 입력 형식으로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied {n} {n:level|levels}.</source>
        <translation>레벨 {n}개를 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied, but the judge would not accept this board:</source>
        <translation>복사했지만 백준의 입력 조건에는 맞지 않습니다:</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy Levels</source>
        <translation>레벨 복사</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>경로 복사</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>이미지로 복사</translation>
    </message>
    <message>
        <source>Copy as Judge Input</source>
        <translation>백준 입력 형식으로 복사</translation>
    </message>
    <message>
        <source>Copy the Code</source>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>Copy the Input</source>
        <translation>입력 복사</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사하는 중…</translation>
    </message>
    <message>
        <source>Coral Labyrinth</source>
        <translation>산호 미궁</translation>
    </message>
    <message>
        <source>Coral Maze</source>
        <translation>산호 미로</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>맞았습니다</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Crop to Content</source>
        <translation>내용에 맞게 자르기</translation>
    </message>
    <message>
        <source>Cross the one-way from the side as if it were floor. Then come back against its arrow, and rest there.</source>
        <translation>일방통행을 옆에서 바닥처럼 가로지르세요. 그런 다음 화살표 반대쪽에서 다가가 기대어 멈춥니다.</translation>
    </message>
    <message>
        <source>Crosshairs</source>
        <translation>십자선</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>네거리</translation>
    </message>
    <message>
        <source>Cul-de-Sac</source>
        <translation>막다른 골목</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>키릴 문자</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>막다른 길</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>깊은 바다</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>레벨 삭제</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Delete {n:Level|Levels}</source>
        <translation>레벨 삭제</translation>
    </message>
    <message>
        <source>Depth {depth}, {n:,} positions</source>
        <translation>깊이 {depth}, 상태 {n:,}개</translation>
    </message>
    <message>
        <source>Dessert First</source>
        <translation>디저트 먼저</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Detect the counting</source>
        <translation>좌표 방식 자동 감지</translation>
    </message>
    <message>
        <source>Detect the language</source>
        <translation>언어 자동 감지</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Difficulty is an estimate.</source>
        <translation>난이도는 추정치입니다.</translation>
    </message>
    <message>
        <source>Difficulty {n}</source>
        <translation>난이도 {n}</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Discard Mine and Reload</source>
        <translation>내 편집을 버리고 다시 불러오기</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Done, but too late for a win.</source>
        <translation>끝까지 갔지만 제한을 넘겼습니다.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>굄돌</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>드래그</translation>
    </message>
    <message>
        <source>Drag to draw · right button erases · Escape abandons</source>
        <translation>드래그: 그리기 · 우클릭: 지우기 · Esc: 취소</translation>
    </message>
    <message>
        <source>Drag to select · drag the selection to move it · Escape lets go</source>
        <translation>드래그: 선택 · 선택 영역 드래그: 옮기기 · Esc: 선택 해제</translation>
    </message>
    <message>
        <source>Drag with the chosen tool</source>
        <translation>현재 도구로 드래그</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>선 그리기</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>사각형 그리기</translation>
    </message>
    <message>
        <source>Drop every red marble into a hole, and no blue one.</source>
        <translation>파란 구슬은 남기고 빨간 구슬만 모두 구멍에 넣으세요.</translation>
    </message>
    <message>
        <source>Drop every red marble into a hole.</source>
        <translation>빨간 구슬을 모두 구멍에 넣으세요.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Duplicate board</source>
        <translation>중복된 보드</translation>
    </message>
    <message>
        <source>Each gem can be collected, but no run takes them all and then drops.</source>
        <translation>보석마다 얻을 방법은 있지만, 모두 모은 뒤 구멍에 넣는 방법은 없습니다.</translation>
    </message>
    <message>
        <source>Each room has small fish, but only one has enough to grow on. Clear it, and cross over once.</source>
        <translation>작은 물고기는 두 방에 다 있지만, 자랄 만큼 있는 방은 하나뿐입니다. 그 방을 비우고 한 번만 건너가세요.</translation>
    </message>
    <message>
        <source>Each size takes one meal more than the last. A program that grows every two meals answers 31.</source>
        <translation>자랄수록 한 마리씩 더 먹어야 합니다. 두 마리마다 자라는 프로그램은 31을 출력합니다.</translation>
    </message>
    <message>
        <source>Earlier Version</source>
        <translation>이전 버전</translation>
    </message>
    <message>
        <source>Earlier counterexamples: {n} of {total} now pass.</source>
        <translation>이전 반례 {total}개 중 {n}개를 이제 통과합니다.</translation>
    </message>
    <message>
        <source>Eat the Fence</source>
        <translation>울타리까지 꿀꺽</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit Hint</source>
        <translation>힌트 편집</translation>
    </message>
    <message>
        <source>Edit Intro</source>
        <translation>안내문 편집</translation>
    </message>
    <message>
        <source>Edit Puzzle Type</source>
        <translation>퍼즐 규칙 편집</translation>
    </message>
    <message>
        <source>Edit Private Notes</source>
        <translation>비공개 메모 편집</translation>
    </message>
    <message>
        <source>Click the player</source>
        <translation>플레이어 클릭</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>1 {name:lower}</source>
        <translation>{name} 1개</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>파일 추가…</translation>
    </message>
    <message>
        <source>Added the results of {name}: {levels}.</source>
        <translation>{name} 님의 결과를 추가했습니다: {levels}.</translation>
    </message>
    <message>
        <source>Added {n} players. Name them in Play ▸ Play-Test Results.</source>
        <translation>플레이어 {n}명을 추가했습니다. 이름은 플레이 ▸ 플레이 테스트 결과에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>And {n} more.</source>
        <translation>그 밖에 {n}건.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>막힘</translation>
    </message>
    <message>
        <source>Board changed</source>
        <translation>보드가 바뀜</translation>
    </message>
    <message>
        <source>Breaks the rules after {length}</source>
        <translation>{length} 뒤에 규칙 위반</translation>
    </message>
    <message>
        <source>Change them, or make them spares, which are left out.</source>
        <translation>레벨을 고치거나 예비 레벨로 바꾸세요. 예비 레벨은 내보내지 않습니다.</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or an e-mail.</source>
        <translation>복사했습니다. 채팅이나 이메일에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Counting solutions…</source>
        <translation>풀이를 세는 중…</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Depth {depth} ({n:,})</source>
        <translation>깊이 {depth} ({n:,}개)</translation>
    </message>
    <message>
        <source>Depth {depth} · Queue {queue:,} · Visited {visited:,}</source>
        <translation>깊이 {depth} · 큐 {queue:,} · 방문 {visited:,}</translation>
    </message>
    <message>
        <source>Done. Tick the levels to keep: they stay if you generate again (seed {seed}).</source>
        <translation>완료. 남길 레벨을 체크하세요. 다시 생성해도 유지됩니다. (시드 {seed})</translation>
    </message>
    <message>
        <source>Each level becomes a pair of files, such as 1.in and 1.out, for this problem:</source>
        <translation>레벨마다 1.in, 1.out 같은 파일 한 쌍을 만듭니다. 문제를 고르세요:</translation>
    </message>
    <message>
        <source>Edit the level (P)</source>
        <translation>레벨 편집 (P)</translation>
    </message>
    <message>
        <source>Either hole takes a red, and either one takes a blue.</source>
        <translation>어느 구멍이든 빨간 구슬도, 파란 구슬도 빠집니다.</translation>
    </message>
    <message>
        <source>Enter opens a level · click a heading, or press Shift+Enter, to sort</source>
        <translation>Enter로 레벨 열기 · 열 제목 클릭이나 Shift+Enter로 정렬</translation>
    </message>
    <message>
        <source>Enter opens a level · drag to reorder · right-click for chapters</source>
        <translation>Enter로 레벨 열기 · 드래그로 순서 바꾸기 · 챕터는 오른쪽 클릭</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Erasing this makes the level solvable</source>
        <translation>지우면 풀리는 칸</translation>
    </message>
    <message>
        <source>Estimated difficulty</source>
        <translation>추정 난이도</translation>
    </message>
    <message>
        <source>Estimating difficulty…</source>
        <translation>난이도를 추정하는 중…</translation>
    </message>
    <message>
        <source>Every level is a spare, so players would get none.</source>
        <translation>모든 레벨이 예비라서 플레이어에게 줄 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>Every level is won, and with gold.</source>
        <translation>모든 레벨에서 금메달을 땄습니다.</translation>
    </message>
    <message>
        <source>Every level is won. Gold is left on {n}.</source>
        <translation>모든 레벨을 클리어했습니다. 남은 금메달은 {n}개입니다.</translation>
    </message>
    <message>
        <source>Every position in the queue has reached the limit of {length}, so the search ends without a win.</source>
        <translation>큐에 남은 상태가 모두 제한({length})에 닿아서, 클리어하지 못한 채 탐색이 끝납니다.</translation>
    </message>
    <message>
        <source>Every reachable position was tried.</source>
        <translation>가능한 상태를 모두 확인했습니다.</translation>
    </message>
    <message>
        <source>Every red has to drop, in one tilt or in several.</source>
        <translation>빨간 구슬을 모두 넣어야 합니다. 한꺼번에 넣어도, 따로 넣어도 됩니다.</translation>
    </message>
    <message>
        <source>Every side channel is swum twice, in and out, except the last. Enter each only when you can empty it.</source>
        <translation>마지막 하나를 빼면 샛길마다 들어갔다 나와야 합니다. 다 먹을 수 있을 때만 들어가세요.</translation>
    </message>
    <message>
        <source>Every solution passes here.</source>
        <translation>모든 풀이가 이곳을 지납니다.</translation>
    </message>
    <message>
        <source>Every tile has its turn: stop on the sand, lean on the block, rest against the one-way, and leave no gem.</source>
        <translation>모든 타일이 한 번씩 나섭니다. 모래에 멈추고, 블록과 일방통행에 기대고, 보석은 남김없이 챙기세요.</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>예상 답</translation>
    </message>
    <message>
        <source>Expected length</source>
        <translation>예상 길이</translation>
    </message>
    <message>
        <source>Expected: {answer}</source>
        <translation>예상 답: {answer}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Export Test Files</source>
        <translation>테스트 파일 내보내기</translation>
    </message>
    <message>
        <source>Export Test Files (1.in, 1.out)…</source>
        <translation>테스트 파일(1.in, 1.out) 내보내기…</translation>
    </message>
    <message>
        <source>Export Without Them</source>
        <translation>빼고 내보내기</translation>
    </message>
    <message>
        <source>Export as GIF…</source>
        <translation>GIF로 내보내기…</translation>
    </message>
    <message>
        <source>Export the Replay</source>
        <translation>리플레이 내보내기</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>내보냈습니다: “{name}”</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Fastest Hunt</source>
        <translation>최단 사냥</translation>
    </message>
    <message>
        <source>Fastest hunts</source>
        <translation>최단 사냥 모음</translation>
    </message>
    <message>
        <source>Fetch the small fish on the right, and grow on the way back. Then the top row goes in one sweep.</source>
        <translation>오른쪽의 작은 물고기를 먹고 돌아오면서 자라세요. 그러면 맨 윗줄을 단숨에 쓸어 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>파일 형식(&amp;T):</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Fill the bottom goal first. Meanwhile, keep the other box where you can still get round it.</source>
        <translation>아래쪽 목표부터 채우세요. 그동안 다른 상자는 돌아서 밀 수 있는 자리에 두세요.</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>채운 사각형</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>장면 목록</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Fine-Tooth Comb</source>
        <translation>참빗</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완주</translation>
    </message>
    <message>
        <source>Finished in {length}</source>
        <translation>{length} 만에 완주</translation>
    </message>
    <message>
        <source>First Come</source>
        <translation>선착순</translation>
    </message>
    <message>
        <source>First Shift</source>
        <translation>첫 근무</translation>
    </message>
    <message>
        <source>First appears here: {tiles}</source>
        <translation>여기서 처음 나옴: {tiles}</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>첫 이동</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 단계</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>Fish (0 for any number)</source>
        <translation>물고기 (0은 제한 없음)</translation>
    </message>
    <message>
        <source>Fish of size 6 are never eaten</source>
        <translation>크기 6인 물고기를 끝까지 먹지 않습니다</translation>
    </message>
    <message>
        <source>Fish of size {n}</source>
        <translation>크기 {n} 물고기</translation>
    </message>
    <message>
        <source>Fit the Board</source>
        <translation>화면에 맞추기</translation>
    </message>
    <message>
        <source>Fjord</source>
        <translation>피오르</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>확인할 점</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Food Chain</source>
        <translation>먹이 사슬</translation>
    </message>
    <message>
        <source>For</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>For Baekjoon {problems}, {n} is right.</source>
        <translation>백준 {problems}번이라면 {n}도 맞는 답입니다.</translation>
    </message>
    <message>
        <source>For a drawing of your own, put an SVG beside this file and add picture=&quot;name.svg&quot;.</source>
        <translation>직접 그린 그림을 쓰려면 SVG를 같은 폴더에 두고 picture=&quot;name.svg&quot;를 덧붙이세요.</translation>
    </message>
    <message>
        <source>Four Pockets</source>
        <translation>포켓볼</translation>
    </message>
    <message>
        <source>Four in Hand</source>
        <translation>사두마차</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>0부터</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>1부터</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>From here it cannot be won within the limit.</source>
        <translation>여기서는 제한 안에 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>From here on, the tiles work together.</source>
        <translation>이제부터는 여러 타일이 함께 나옵니다.</translation>
    </message>
    <message>
        <source>From the position on the board:</source>
        <translation>지금 보드에 보이는 상태 기준:</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>구슬이 한가득</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Gems {n} / {total}</source>
        <translation>보석 {n} / {total}</translation>
    </message>
    <message>
        <source>Gems, blocks, sand and one-ways</source>
        <translation>보석, 블록, 모래, 일방통행</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>레벨 자동 생성</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>자동 생성…</translation>
    </message>
    <message>
        <source>Getting the compiled search ready…</source>
        <translation>고속 탐색을 준비하는 중…</translation>
    </message>
    <message>
        <source>Give and Take</source>
        <translation>주거니 받거니</translation>
    </message>
    <message>
        <source>Give this pack a title</source>
        <translation>팩 제목을 입력하세요</translation>
    </message>
    <message>
        <source>Giving the program more time…</source>
        <translation>시간을 늘려 다시 실행하는 중…</translation>
    </message>
    <message>
        <source>Go through the one-way and turn round. The door that let red in is now a wall to rest against.</source>
        <translation>일방통행을 지난 뒤 되돌아오세요. 들어온 문이 이제는 기댈 벽이 됩니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>금메달</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>바다 일주</translation>
    </message>
    <message>
        <source>Greed and the Fastest Hunt</source>
        <translation>그리디와 최단 사냥 비교</translation>
    </message>
    <message>
        <source>Greed first goes wrong at meal {n}, and that choice alone costs {cost}.</source>
        <translation>그리디는 {n:번째} 먹이에서 처음 손해를 봅니다. 이 선택만으로 {cost}가 늦어집니다.</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>그리스어</translation>
    </message>
    <message>
        <source>Grow inside the vault, and slip out through its wall. Then eat the wall, and fetch each fish outside as you pass it.</source>
        <translation>금고 안에서 자란 뒤 벽을 지나 빠져나오세요. 그다음 벽을 먹으며 돌다가 바깥 물고기도 하나씩 챙기세요.</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>폭풍 성장</translation>
    </message>
    <message>
        <source>Gulf</source>
        <translation>너른 만</translation>
    </message>
    <message>
        <source>Hardest: {value}</source>
        <translation>최고: {value}</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>히브리어</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>High Seas</source>
        <translation>망망대해</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>힌트: {move}</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Home Straight</source>
        <translation>마지막 직선 주로</translation>
    </message>
    <message>
        <source>Home Waters</source>
        <translation>고향 바다</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>How many shortest solutions there are</source>
        <translation>최단 풀이의 가짓수</translation>
    </message>
    <message>
        <source>How much faster could the shark be, and where does the rule first go wrong?</source>
        <translation>상어는 얼마나 더 빨라질 수 있고, 규칙대로 하면 어디서 처음 손해를 볼까요?</translation>
    </message>
    <message>
        <source>How much of the path is drawn (V)</source>
        <translation>경로 표시 방식 (V)</translation>
    </message>
    <message>
        <source>Hunts for {length}</source>
        <translation>사냥 시간 {length}</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>얼음</translation>
    </message>
    <message>
        <source>If no file was saved, copy the line instead.</source>
        <translation>파일이 저장되지 않았다면 줄을 복사하세요.</translation>
    </message>
    <message>
        <source>In a tie the row counts before the column. A program that compares columns first answers 10.</source>
        <translation>거리가 같으면 열보다 행을 먼저 봅니다. 열부터 비교하는 프로그램은 10을 출력합니다.</translation>
    </message>
    <message>
        <source>In your program the marbles stay where they are.</source>
        <translation>내 프로그램에서는 구슬이 제자리에 있습니다.</translation>
    </message>
    <message>
        <source>In your program the marbles stop elsewhere, at the red marks.</source>
        <translation>내 프로그램에서는 구슬이 다른 곳(빨간 표시)에 멈춥니다.</translation>
    </message>
    <message>
        <source>In “{chapter}”</source>
        <translation>“{chapter}”에 속함</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Insert Column Left</source>
        <translation>왼쪽에 열 삽입</translation>
    </message>
    <message>
        <source>Insert Column Right</source>
        <translation>오른쪽에 열 삽입</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>위에 행 삽입</translation>
    </message>
    <message>
        <source>Insert Row Below</source>
        <translation>아래에 행 삽입</translation>
    </message>
    <message>
        <source>Inside Job</source>
        <translation>내부자의 소행</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>의도한 풀이</translation>
    </message>
    <message>
        <source>Intended fails</source>
        <translation>의도한 풀이 실패</translation>
    </message>
    <message>
        <source>Intro</source>
        <translation>안내문</translation>
    </message>
    <message>
        <source>It also has {names}, which are not from this pack.</source>
        <translation>이 팩에서 나오지 않은 {names} 파일도 폴더에 남아 있습니다.</translation>
    </message>
    <message>
        <source>It breaks the wall ring.</source>
        <translation>테두리 벽이 뚫립니다.</translation>
    </message>
    <message>
        <source>It can be done faster.</source>
        <translation>더 빨리 끝낼 수 있습니다.</translation>
    </message>
    <message>
        <source>It eats at {mine} at {my_time} s; the rule eats at {right} at {right_time} s.</source>
        <translation>이 풀이는 {my_time}초에 {mine}에서 먹지만, 규칙대로라면 {right_time}초에 {right}에서 먹습니다.</translation>
    </message>
    <message>
        <source>It ends at move {n} with no win.</source>
        <translation>{n:번째} 이동까지 해도 클리어하지 못합니다.</translation>
    </message>
    <message>
        <source>It follows the best way found, which is not proved.</source>
        <translation>지금까지 찾은 가장 빠른 길입니다. 최단인지는 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>It has more than {n:,} positions, the limit for a page of its puzzle type.</source>
        <translation>상태가 너무 많습니다. 이 퍼즐은 {n:,}개까지만 웹 페이지에 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>It is not proved to be the shortest.</source>
        <translation>최단인지는 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>It is off by one.</source>
        <translation>정답과 1 차이입니다.</translation>
    </message>
    <message>
        <source>It is the right fish, but there is a shorter way to it.</source>
        <translation>물고기는 맞지만 더 짧은 길이 있습니다.</translation>
    </message>
    <message>
        <source>It loses at move {n}.</source>
        <translation>{n:번째} 이동에서 실패합니다.</translation>
    </message>
    <message>
        <source>It may be solvable, but not in {length} or fewer. The budget ran out at {n:,} positions.</source>
        <translation>{length} 이내의 풀이는 없고, 더 긴 풀이는 있을 수도 있습니다. 상태 {n:,}개에서 탐색 한도에 걸렸습니다.</translation>
    </message>
    <message>
        <source>It may be solvable, but not in {length} or fewer. The memory ran out at {n:,} positions.</source>
        <translation>{length} 이내의 풀이는 없고, 더 긴 풀이는 있을 수도 있습니다. 상태 {n:,}개에서 메모리가 부족해졌습니다.</translation>
    </message>
    <message>
        <source>It solves “{title}”. Test it as that problem.</source>
        <translation>“{title}” 문제의 답을 출력합니다. 그 문제로 바꿔서 다시 찾아보세요.</translation>
    </message>
    <message>
        <source>It stops, but the fish at {place} can be eaten.</source>
        <translation>여기서 멈췄지만 {place}의 물고기를 더 먹을 수 있습니다.</translation>
    </message>
    <message>
        <source>It takes away a piece: {tile:lower}.</source>
        <translation>{tile} 하나가 사라집니다.</translation>
    </message>
    <message>
        <source>It takes away a tile: {tile:lower}.</source>
        <translation>{tile} 타일 하나가 사라집니다.</translation>
    </message>
    <message>
        <source>It takes {length}, and the limit is {n}, so the answer is -1.</source>
        <translation>{length}가 필요한데 제한이 {n}이므로 답은 -1입니다.</translation>
    </message>
    <message>
        <source>It takes {length}, and the limit is {n}.</source>
        <translation>{length}가 필요한데 제한은 {n}입니다.</translation>
    </message>
    <message>
        <source>It was not added to this bundled pack.</source>
        <translation>기본 팩에는 추가하지 않았습니다.</translation>
    </message>
    <message>
        <source>Its size and its pieces stay.</source>
        <translation>크기와 말은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Its size, its pieces and the selected cells stay.</source>
        <translation>크기와 말, 선택한 칸은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>JSON and YAML have no // or /* comments; start a comment with #</source>
        <translation>JSON과 YAML에는 //나 /* 주석이 없습니다. 주석은 #으로 시작하세요</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Japanese, Shift-JIS</source>
        <translation>일본어, Shift-JIS</translation>
    </message>
    <message>
        <source>Just as near, but loses the tie</source>
        <translation>거리는 같지만 우선순위가 낮음</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>내 편집 유지</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>계속 작업</translation>
    </message>
    <message>
        <source>Keep a path with each position. Add the first line where you tilt in direction d, with the letters in your order, and the second where red drops.</source>
        <translation>상태마다 경로(path)를 함께 저장하세요. 첫 줄은 d 방향으로 기울이는 곳에, 둘째 줄은 빨간 구슬이 빠지는 곳에 넣습니다. 문자 순서는 내 방향 배열에 맞추세요.</translation>
    </message>
    <message>
        <source>Keep as the Intended Solution</source>
        <translation>의도한 풀이로 저장</translation>
    </message>
    <message>
        <source>Keep the Aisle Clear</source>
        <translation>통로 확보</translation>
    </message>
    <message>
        <source>Keep turning the same way, and tilt clockwise from the first move to the last.</source>
        <translation>처음부터 끝까지 시계 방향으로 돌아가며 기울이세요.</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>창고지기</translation>
    </message>
    <message>
        <source>Keeper on a goal</source>
        <translation>목표 위의 창고지기</translation>
    </message>
    <message>
        <source>Kept as the intended solution. It is checked after each edit.</source>
        <translation>의도한 풀이로 저장했습니다. 편집할 때마다 아직 통하는지 확인합니다.</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>석호</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Last One Out</source>
        <translation>마지막 주자</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>마지막 이동</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Leads to a dead end</source>
        <translation>막다른 길로 빠짐</translation>
    </message>
    <message>
        <source>Learning the job</source>
        <translation>일 배우기</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation>임시 보관</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Left or Right</source>
        <translation>왼쪽이냐 오른쪽이냐</translation>
    </message>
    <message>
        <source>Left paints · right erases · drag a piece to move it · Shift+drag paints over pieces</source>
        <translation>클릭: 칠하기 · 우클릭: 지우기 · 말 드래그: 옮기기 · Shift+드래그: 말 위에 칠하기</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Level {n}</source>
        <translation>레벨 {n}</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Levels and their figures</source>
        <translation>레벨별 통계</translation>
    </message>
    <message>
        <source>Levels to find</source>
        <translation>레벨 수</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Limit: {length}</source>
        <translation>제한: {length}</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>{line:번째} 줄: {cause}</translation>
    </message>
    <message>
        <source>Line {n} of {total} was refused.</source>
        <translation>결과 {total}줄 중 {n}번째 줄을 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>Lines to add</source>
        <translation>추가할 코드</translation>
    </message>
    <message>
        <source>Live Solving</source>
        <translation>실시간 풀이</translation>
    </message>
    <message>
        <source>Live solving is off.</source>
        <translation>실시간 풀이가 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Loaded: {kinds}</source>
        <translation>규칙 파일을 읽었습니다: {kinds}</translation>
    </message>
    <message>
        <source>Loading Bay</source>
        <translation>하역장</translation>
    </message>
    <message>
        <source>Lobster Pot</source>
        <translation>통발</translation>
    </message>
    <message>
        <source>Log Jam</source>
        <translation>병목</translation>
    </message>
    <message>
        <source>Long hauls</source>
        <translation>머나먼 길</translation>
    </message>
    <message>
        <source>Long hunts</source>
        <translation>긴 사냥</translation>
    </message>
    <message>
        <source>Longer by n</source>
        <translation>n만큼 길어짐</translation>
    </message>
    <message>
        <source>Longest length</source>
        <translation>최대 길이</translation>
    </message>
    <message>
        <source>Longest: {n:,}</source>
        <translation>최장: {n:,}</translation>
    </message>
    <message>
        <source>Looking for wrong moves…</source>
        <translation>실수를 찾는 중…</translation>
    </message>
    <message>
        <source>Loose End</source>
        <translation>뒷정리</translation>
    </message>
    <message>
        <source>Loses at once</source>
        <translation>바로 실패</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Lost after {length}</source>
        <translation>{length} 만에 실패</translation>
    </message>
    <message>
        <source>Low-Hanging Fruit</source>
        <translation>눈앞의 유혹</translation>
    </message>
    <message>
        <source>Made with Tiltfin</source>
        <translation>Tiltfin으로 만들었습니다</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>더 어렵게</translation>
    </message>
    <message>
        <source>Make Harder Anyway</source>
        <translation>그래도 더 어렵게</translation>
    </message>
    <message>
        <source>Make the fifth move, in a game that has one</source>
        <translation>다섯 번째 이동 하기 (있는 게임에서만)</translation>
    </message>
    <message>
        <source>Making the table…</source>
        <translation>표를 만드는 중…</translation>
    </message>
    <message>
        <source>Map of Positions</source>
        <translation>상태 지도</translation>
    </message>
    <message>
        <source>Marble Escape</source>
        <translation>구슬 탈출</translation>
    </message>
    <message>
        <source>Marble boxes</source>
        <translation>구슬 상자</translation>
    </message>
    <message>
        <source>Marbles cannot pass each other in a line, so go round to put red on the other side of blue.</source>
        <translation>한 줄에서는 서로 앞지를 수 없습니다. 빙 돌아서 빨간 구슬을 파란 구슬 반대편으로 보내세요.</translation>
    </message>
    <message>
        <source>Marbles that start side by side travel together until a wall parts them.</source>
        <translation>나란히 출발한 구슬은 벽이 갈라놓을 때까지 함께 다닙니다.</translation>
    </message>
    <message>
        <source>Matchbox</source>
        <translation>성냥갑</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>먹이</translation>
    </message>
    <message>
        <source>Meal {n} is the fish at {place}, {distance} s away.</source>
        <translation>{n:번째} 먹이는 {place}의 물고기이고, 가는 데 {distance}초 걸립니다.</translation>
    </message>
    <message>
        <source>Met first</source>
        <translation>먼저 만난 물고기</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>More than {n:,} positions can be reached.</source>
        <translation>가능한 상태가 {n:,}개를 넘습니다.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로 옮기기</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>말 옮기기</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>선택 영역 옮기기</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로 옮기기</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>이동 제한</translation>
    </message>
    <message>
        <source>Move the cell cursor</source>
        <translation>칸 커서 이동</translation>
    </message>
    <message>
        <source>Move {done}</source>
        <translation>{done}수</translation>
    </message>
    <message>
        <source>Move {done} / {total}</source>
        <translation>{done} / {total}수</translation>
    </message>
    <message>
        <source>Move {n:Level|Levels}</source>
        <translation>레벨 옮기기</translation>
    </message>
    <message>
        <source>Move {n} ({move}) costs {extra} more.</source>
        <translation>{n:번째} 이동({move}) 때문에 {extra}가 더 걸립니다.</translation>
    </message>
    <message>
        <source>Move {n} ({move}) leaves the best known solution. The search cannot tell if it costs anything.</source>
        <translation>{n:번째} 이동({move})에서 알려진 최선의 풀이를 벗어납니다. 손해인지는 탐색으로 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Move {n} ({move}) loses: {event}.</source>
        <translation>{n:번째} 이동({move})에서 실패합니다: {event}.</translation>
    </message>
    <message>
        <source>Move {n} ({move}) moves nothing.</source>
        <translation>{n:번째} 이동({move})으로는 아무것도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Move {n} is past the limit.</source>
        <translation>{n:번째} 이동에서 제한을 넘깁니다.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 순서</translation>
    </message>
    <message>
        <source>Moves to go</source>
        <translation>남은 이동</translation>
    </message>
    <message>
        <source>Moves tried</source>
        <translation>시도한 이동</translation>
    </message>
    <message>
        <source>Multiplies the search budget, and its memory, by four</source>
        <translation>탐색 한도를 네 배로 늘립니다. 메모리도 그만큼 더 씁니다</translation>
    </message>
    <message>
        <source>Mum!</source>
        <translation>엄마!</translation>
    </message>
    <message>
        <source>Music Box</source>
        <translation>오르골</translation>
    </message>
    <message>
        <source>Must use</source>
        <translation>필수 타일</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>나의 게임</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Narrowboat</source>
        <translation>나룻배</translation>
    </message>
    <message>
        <source>Nearness is measured by the swim. A program that chooses by rows plus columns answers 16.</source>
        <translation>거리는 실제로 헤엄치는 칸 수로 잽니다. 맨해튼 거리로 고르는 프로그램은 16을 출력합니다.</translation>
    </message>
    <message>
        <source>Needs “{kind}”</source>
        <translation>“{kind}” 필요</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 타일</translation>
    </message>
    <message>
        <source>New Puzzle Type</source>
        <translation>새 퍼즐 종류</translation>
    </message>
    <message>
        <source>New Puzzle Type…</source>
        <translation>새 퍼즐 종류…</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>새 레벨</translation>
    </message>
    <message>
        <source>Deleted {n:,} levels.</source>
        <translation>레벨 {n:,}개를 삭제했습니다.</translation>
    </message>
    <message>
        <source>Fish size</source>
        <translation>물고기 크기</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>되돌아가기</translation>
    </message>
    <message>
        <source>It cannot be done faster.</source>
        <translation>최단 풀이입니다.</translation>
    </message>
    <message>
        <source>Name a new chapter</source>
        <translation>새 챕터 이름</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>새 레벨…</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>새 팩</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>새 창</translation>
    </message>
    <message>
        <source>New: sand. Whatever rolls onto it stops there, until the next tilt.</source>
        <translation>새 타일, 모래! 무엇이든 굴러 들어오면 다음에 기울일 때까지 그 자리에 멈춥니다.</translation>
    </message>
    <message>
        <source>New: the block. It slides like a marble but never drops, so it is a wall that you can move.</source>
        <translation>새 타일, 블록! 구슬처럼 미끄러지지만 구멍에 빠지지 않는, 움직이는 벽입니다.</translation>
    </message>
    <message>
        <source>New: the gem. Red collects it by rolling onto or over it. If the last red drops while a gem is left, you lose.</source>
        <translation>새 타일, 보석! 빨간 구슬이 닿으면 얻습니다. 보석을 남긴 채 마지막 빨간 구슬이 빠지면 실패입니다.</translation>
    </message>
    <message>
        <source>New: the one-way. Against its arrow it is a wall, and from any other side it is floor.</source>
        <translation>새 타일, 일방통행! 화살표를 거스르면 벽이고, 다른 쪽에서 들어가면 바닥입니다.</translation>
    </message>
    <message>
        <source>Newly found</source>
        <translation>새로 발견</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>옆방</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>다음 영역</translation>
    </message>
    <message>
        <source>Next Path Style</source>
        <translation>다음 경로 표시 방식</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>다음 풀이</translation>
    </message>
    <message>
        <source>Next {stop}</source>
        <translation>다음 {stop}</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>돌아올 수 없는 강</translation>
    </message>
    <message>
        <source>No attempt made a wrong move.</source>
        <translation>잘못된 수를 둔 시도가 없습니다.</translation>
    </message>
    <message>
        <source>No box can reach this goal.</source>
        <translation>어떤 상자도 이 목표에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>No edible fish is in reach, so the shark calls its mother.</source>
        <translation>더 먹을 물고기가 없어 엄마 상어를 부릅니다.</translation>
    </message>
    <message>
        <source>No editor could be started. Open this file yourself:
{path}</source>
        <translation>편집기를 실행하지 못했습니다. 이 파일을 직접 여세요:
{path}</translation>
    </message>
    <message>
        <source>No fish is left.</source>
        <translation>남은 물고기가 없습니다.</translation>
    </message>
    <message>
        <source>No fish of size 1 is in reach, so there is nothing to eat.</source>
        <translation>닿을 수 있는 곳에 크기 1인 물고기가 없어, 먹을 것이 없습니다.</translation>
    </message>
    <message>
        <source>No hint from here</source>
        <translation>여기서는 힌트가 없습니다</translation>
    </message>
    <message>
        <source>No insight</source>
        <translation>분석 끄기</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>레벨 없음</translation>
    </message>
    <message>
        <source>No level matches the filter.</source>
        <translation>검색어와 일치하는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>No level of this pack can be won.</source>
        <translation>이 팩에는 클리어할 수 있는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>No level of this pack can go on a web page.</source>
        <translation>이 팩에는 웹 페이지에 넣을 수 있는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>No order of neighbours gives the tie-break. A program that eats the first fish it meets is wrong here in all 24 orders.</source>
        <translation>탐색 방향의 순서만으로는 우선순위를 지킬 수 없습니다. 처음 만난 물고기를 먹는 프로그램은 24가지 순서 모두에서 틀립니다.</translation>
    </message>
    <message>
        <source>No other edible fish is as near.</source>
        <translation>같은 거리에 다른 먹이는 없습니다.</translation>
    </message>
    <message>
        <source>No piece is lost.</source>
        <translation>잘려 나가는 말이 없습니다.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>No recovery copy can be kept.</source>
        <translation>복구용 사본을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>No red can collect the gem at {place} and play on.</source>
        <translation>{place}의 보석은 얻을 수 없거나, 얻는 순간 실패합니다.</translation>
    </message>
    <message>
        <source>No red can get to a hole in any run that keeps the blues on the board.</source>
        <translation>파란 구슬을 빠뜨리지 않고는 빨간 구슬을 구멍에 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>No red can get to a hole.</source>
        <translation>빨간 구슬이 구멍까지 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>No results for this level</source>
        <translation>이 레벨의 결과가 없습니다</translation>
    </message>
    <message>
        <source>No run wins in less than {least}.</source>
        <translation>{least}보다 짧은 풀이는 없습니다.</translation>
    </message>
    <message>
        <source>No run wins that soon: a move breaks the rules, or is not counted.</source>
        <translation>그렇게 짧은 풀이는 없습니다. 규칙에 어긋난 이동이 있거나, 이동을 덜 셌습니다.</translation>
    </message>
    <message>
        <source>No run wins this level, so the answer is -1.</source>
        <translation>풀 수 없는 레벨이므로 답은 -1입니다.</translation>
    </message>
    <message>
        <source>No run wins within the limit of {n}, so the answer is -1.</source>
        <translation>제한({n}) 안에는 풀 수 없으므로 답은 -1입니다.</translation>
    </message>
    <message>
        <source>No single erased cell makes the level solvable.</source>
        <translation>한 칸만 지워서는 풀리지 않습니다.</translation>
    </message>
    <message>
        <source>No single {tiles:lower} or erased cell makes the level solvable.</source>
        <translation>{tiles} 타일을 하나 놓거나 한 칸만 지워서는 풀리지 않습니다.</translation>
    </message>
    <message>
        <source>No solution is known, so no move can be called wrong.</source>
        <translation>알려진 풀이가 없어서 어느 수가 잘못인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>No solution is within the limit of {n}.</source>
        <translation>제한 {n}수 안에 드는 풀이는 없습니다.</translation>
    </message>
    <message>
        <source>No wall stops red in line with the hole. Send the block ahead, and rest against that.</source>
        <translation>빨간 구슬을 구멍과 같은 줄에 세워 줄 벽이 없습니다. 블록을 먼저 보내고 거기에 기대세요.</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>클리어할 수 없습니다</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>None has been found within the limit of {n}.</source>
        <translation>제한 {n}수 안에 드는 풀이는 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>None is shorter, but the search has not finished.</source>
        <translation>더 짧은 풀이는 없지만, 탐색이 아직 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>Not Without It</source>
        <translation>두고 갈 순 없어</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>아직은 아니야</translation>
    </message>
    <message>
        <source>Not a Second Wasted</source>
        <translation>1초도 아까워</translation>
    </message>
    <message>
        <source>Not a valid level</source>
        <translation>미완성 레벨</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>아직 미완성입니다</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>미증명</translation>
    </message>
    <message>
        <source>Not proved: the answer may be as low as {length}.</source>
        <translation>최단인지는 증명되지 않았습니다. {length}까지 줄어들 수도 있습니다.</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>아직 풀지 않음</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>아직 시도 안 함</translation>
    </message>
    <message>
        <source>Notes for yourself only</source>
        <translation>나만 보는 메모</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Nothing is sent from here. Give it to whoever made the levels.</source>
        <translation>자동으로 전송되지 않으니, 복사해서 레벨을 만든 사람에게 보내 주세요.</translation>
    </message>
    <message>
        <source>Nothing to play</source>
        <translation>플레이할 것이 없습니다</translation>
    </message>
    <message>
        <source>Nothing was exported, since the judge would not accept these levels:</source>
        <translation>다음 레벨이 문제의 입력 조건에 맞지 않아 아무것도 내보내지 않았습니다:</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>아무것도 붙여넣지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing was tested</source>
        <translation>실행하지 못했습니다</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>미운 오리</translation>
    </message>
    <message>
        <source>Of two equally near fish in one row, the left one goes first. A program that takes the right one answers 7.</source>
        <translation>거리도 행도 같으면 왼쪽 물고기가 먼저입니다. 오른쪽을 고르는 프로그램은 7을 출력합니다.</translation>
    </message>
    <message>
        <source>On some boards the program never ends, or is far too slow</source>
        <translation>일부 보드에서 무한 루프에 빠지거나 지나치게 오래 걸립니다</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>보드에서</translation>
    </message>
    <message>
        <source>On the board: {run}</source>
        <translation>표시 중: {run}</translation>
    </message>
    <message>
        <source>On the last move {event}.</source>
        <translation>마지막 이동: {event}.</translation>
    </message>
    <message>
        <source>One Lap</source>
        <translation>한 바퀴</translation>
    </message>
    <message>
        <source>One at a Time</source>
        <translation>한 번에 하나씩</translation>
    </message>
    <message>
        <source>One block stops red a cell from the wall. Two in a row stop it two cells away.</source>
        <translation>블록이 하나면 빨간 구슬은 벽에서 한 칸, 둘이면 두 칸 떨어져 멈춥니다.</translation>
    </message>
    <message>
        <source>One blue in the hole is enough to lose.</source>
        <translation>파란 구슬은 하나만 빠져도 실패입니다.</translation>
    </message>
    <message>
        <source>One box is a single push from a goal, where it would block the top aisle. Park both on the left, and fill that goal last.</source>
        <translation>한 번만 밀면 목표에 닿는 상자가 있지만, 그러면 위쪽 통로가 막힙니다. 둘 다 왼쪽에 옮겨 두고 그 목표는 마지막에 채우세요.</translation>
    </message>
    <message>
        <source>One fish lies behind you. Now it costs two seconds; left for last, it costs a swim across the whole sea.</source>
        <translation>등 뒤에 물고기가 한 마리 있습니다. 지금은 2초면 되지만, 미루면 바다를 끝까지 되돌아와야 합니다.</translation>
    </message>
    <message>
        <source>One for the Road</source>
        <translation>가는 길에 하나</translation>
    </message>
    <message>
        <source>One is added if the board would have none.</source>
        <translation>개수가 0인 필수 타일은 하나 넣습니다.</translation>
    </message>
    <message>
        <source>One move from a dead end</source>
        <translation>한 수만 틀리면 막다른 길</translation>
    </message>
    <message>
        <source>One move. Return None if it cannot be made.</source>
        <translation>한 번의 이동입니다. 움직일 수 없으면 None을 돌려줍니다.</translation>
    </message>
    <message>
        <source>One rule at a time</source>
        <translation>규칙을 하나씩</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>One-ways</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>Only a level with a solution can be made harder.</source>
        <translation>풀리는 레벨만 더 어렵게 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Only one shortest solution</source>
        <translation>최단 풀이가 하나뿐인 레벨만</translation>
    </message>
    <message>
        <source>Only the first {n:,} steps are shown. The search goes on from here.</source>
        <translation>처음 {n:,}단계까지만 보여 줍니다. 탐색은 이 뒤로도 이어집니다.</translation>
    </message>
    <message>
        <source>Only the last red has to wait for the gems. Let one drop early, and the other finishes the job.</source>
        <translation>보석을 다 모을 때까지 빨간 구슬은 하나만 남아 있으면 됩니다. 하나는 먼저 넣고, 나머지로 마무리하세요.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>열어 보기</translation>
    </message>
    <message>
        <source>Open Manhole</source>
        <translation>뚜껑 열린 맨홀</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>학습 메뉴 열기</translation>
    </message>
    <message>
        <source>Open a Bundled Pack</source>
        <translation>기본 팩 열기</translation>
    </message>
    <message>
        <source>Open a Pack or a Board</source>
        <translation>팩 또는 보드 열기</translation>
    </message>
    <message>
        <source>Open in a New Pack</source>
        <translation>새 팩으로 열기</translation>
    </message>
    <message>
        <source>Open seas</source>
        <translation>넓은 바다</translation>
    </message>
    <message>
        <source>Opening “{name}”…</source>
        <translation>“{name}” 여는 중…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Or paste Python, C, C++, Java or JavaScript here.</source>
        <translation>또는 Python, C, C++, Java, JavaScript 코드를 여기에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Out of Order</source>
        <translation>순서로는 안 돼</translation>
    </message>
    <message>
        <source>Outnumbered</source>
        <translation>중과부적</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>제한 초과</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>한눈에 보기</translation>
    </message>
    <message>
        <source>Overview as a Table</source>
        <translation>표로 한눈에 보기</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>Pack as PDF Cards…</source>
        <translation>팩을 PDF 카드로…</translation>
    </message>
    <message>
        <source>Pack as Web Page…</source>
        <translation>팩을 웹 페이지로…</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>올 클리어!</translation>
    </message>
    <message>
        <source>Packs and boards</source>
        <translation>팩과 보드</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Paint, or drag a piece</source>
        <translation>칠하기, 말 옮기기</translation>
    </message>
    <message>
        <source>Painted here: {answer}</source>
        <translation>여기에 칠하면: {answer}</translation>
    </message>
    <message>
        <source>Painted “{tile}” at {place}. The level now takes {length}.</source>
        <translation>{place}에 “{tile}” 타일을 칠했습니다. 이제 답은 {length}입니다.</translation>
    </message>
    <message>
        <source>Par: {length}</source>
        <translation>목표 기록: {length}</translation>
    </message>
    <message>
        <source>Park blue in a nook, where it stays put while red finishes.</source>
        <translation>파란 구슬을 구석에 세워 두고, 그사이 빨간 구슬을 넣으세요.</translation>
    </message>
    <message>
        <source>Parking Space</source>
        <translation>주차 공간</translation>
    </message>
    <message>
        <source>Parting of the Ways</source>
        <translation>갈림길</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>레벨 붙여넣기</translation>
    </message>
    <message>
        <source>Paste as New Level</source>
        <translation>새 레벨로 붙여넣기</translation>
    </message>
    <message>
        <source>Paste the moves to see where they go wrong.</source>
        <translation>이동 순서를 붙여넣으면 어디서 틀렸는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Paste your program&apos;s answer, or the cell of each meal, such as “(2, 3)” or “2 3” on a line. Moves such as RDLU work too.</source>
        <translation>프로그램이 출력한 답을 붙여넣으세요. 물고기를 먹은 칸을 “(2, 3)”이나 “2 3”처럼 한 줄씩 넣거나, RDLU처럼 이동 순서를 넣어도 됩니다.</translation>
    </message>
    <message>
        <source>Paste your program&apos;s answer, or the moves, such as RDLU or “right, down, left, up”.</source>
        <translation>프로그램이 출력한 답을 붙여넣으세요. RDLU나 “우, 하, 좌, 상”처럼 이동 순서를 넣어도 됩니다.</translation>
    </message>
    <message>
        <source>Pasted. Drag the selection to move it.</source>
        <translation>붙여넣었습니다. 드래그해서 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>붙여넣는 중…</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Path So Far</source>
        <translation>지나온 경로</translation>
    </message>
    <message>
        <source>Path: Auto</source>
        <translation>경로: 자동</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Photo Finish</source>
        <translation>사진 판정</translation>
    </message>
    <message>
        <source>Pick a Tile</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Picture with the Path…</source>
        <translation>경로를 넣은 이미지…</translation>
    </message>
    <message>
        <source>Picture without the Path…</source>
        <translation>경로를 뺀 이미지…</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>구덩이</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Play All</source>
        <translation>모두 재생</translation>
    </message>
    <message>
        <source>Play All Solutions</source>
        <translation>모든 풀이 재생</translation>
    </message>
    <message>
        <source>Play Level {n}</source>
        <translation>레벨 {n} 플레이</translation>
    </message>
    <message>
        <source>Play a Pack</source>
        <translation>팩 플레이</translation>
    </message>
    <message>
        <source>Play the Replay</source>
        <translation>리플레이 재생</translation>
    </message>
    <message>
        <source>Play the level yourself (P)</source>
        <translation>직접 플레이 (P)</translation>
    </message>
    <message>
        <source>Play-Test Results</source>
        <translation>플레이 테스트 결과</translation>
    </message>
    <message>
        <source>Play-Test Results…</source>
        <translation>플레이 테스트 결과…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Player {n}</source>
        <translation>플레이어 {n}</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Players&apos; attempts</source>
        <translation>플레이어의 시도</translation>
    </message>
    <message>
        <source>Point at a cell to try it, or drag a piece to see where it could go.</source>
        <translation>칸에 마우스를 올리면 미리 볼 수 있습니다. 말을 드래그하면 옮겼을 때의 답이 나옵니다.</translation>
    </message>
    <message>
        <source>Point at a position to see it. Click to play from there.</source>
        <translation>점에 마우스를 올리면 그 상태가 보드에 나옵니다. 클릭하면 거기서부터 플레이합니다.</translation>
    </message>
    <message>
        <source>Point the {tile:lower} at {place} {way:lower} ({length})</source>
        <translation>{place}의 {tile} 타일을 {way}으로 돌리기 ({length})</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>리플레이 위치</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Positions that one search may hold. 0 is the default,
which keeps all searches under 1 GiB of memory.</source>
        <translation>한 번의 탐색에서 살펴볼 상태의 최대 개수입니다.
0(기본값)이면 메모리를 모두 합쳐 1 GiB 미만으로 씁니다.</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>발표 모드</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>이전 레벨</translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation>이전 영역</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>이전 풀이</translation>
    </message>
    <message>
        <source>Previous {stop}</source>
        <translation>이전 {stop}</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>먹이</translation>
    </message>
    <message>
        <source>Prey is found, but another fish may be just as near.</source>
        <translation>먹이를 찾았지만, 거리가 같은 물고기가 더 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Print the answer as the problem shows it, and nothing else.</source>
        <translation>문제의 출력 형식대로 답만 출력하세요.</translation>
    </message>
    <message>
        <source>Print the cell of each meal, and paste that to see where it goes wrong.</source>
        <translation>물고기를 먹은 칸을 차례로 출력해 붙여넣으면 어디서 틀렸는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>비공개 메모</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Professional Courtesy</source>
        <translation>동업자 정신</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Proved fastest: {n} s</source>
        <translation>최단 {n}초 (증명됨)</translation>
    </message>
    <message>
        <source>Push a piece to a cell, or swipe for one move</source>
        <translation>말을 원하는 칸까지 밀거나, 스와이프로 한 번 이동</translation>
    </message>
    <message>
        <source>Push every box onto a goal.</source>
        <translation>상자를 모두 목표 칸으로 미세요.</translation>
    </message>
    <message>
        <source>Push every box onto a goal.
The keeper walks one cell a move, and pushes a box ahead if the cell behind it is free. A box cannot be pulled. The answer is the fewest moves, pushes included.</source>
        <translation>상자를 모두 목표 칸으로 미세요.
창고지기는 한 번에 한 칸씩 걷고, 상자 너머가 비어 있으면 상자를 밉니다. 상자를 당길 수는 없습니다. 답은 미는 것까지 합친 최소 이동 횟수입니다.</translation>
    </message>
    <message>
        <source>Push the box onto the green goal. Every step counts as a move.</source>
        <translation>상자를 초록색 목표 칸으로 미세요. 한 걸음이 한 수입니다.</translation>
    </message>
    <message>
        <source>Push {done}</source>
        <translation>밀기 {done}</translation>
    </message>
    <message>
        <source>Push {done} / {total}</source>
        <translation>밀기 {done} / {total}</translation>
    </message>
    <message>
        <source>Pushed to the right, the top box is lost in a corner. Go round the loop, and come at it from behind.</source>
        <translation>위쪽 상자를 오른쪽으로 밀면 구석에 갇힙니다. 한 바퀴 돌아서 반대편에서 미세요.</translation>
    </message>
    <message>
        <source>Put a Lid on It</source>
        <translation>뚜껑 덮기</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Reach and Repairs</source>
        <translation>도달 범위와 수정안</translation>
    </message>
    <message>
        <source>Read “{name}” as:</source>
        <translation>“{name}” 파일을 읽을 인코딩:</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Red can be a stop for blue, just as a wall can.</source>
        <translation>빨간 구슬도 벽처럼 파란 구슬을 멈춰 세울 수 있습니다.</translation>
    </message>
    <message>
        <source>Red comes back to where it began, and what has changed by then is where blue lies.</source>
        <translation>빨간 구슬은 출발한 자리로 돌아옵니다. 그사이 달라진 것은 파란 구슬의 자리입니다.</translation>
    </message>
    <message>
        <source>Red has the hole in line from three places where the tilt would drop blue as well, so pass them by.</source>
        <translation>구멍과 줄이 맞아도 파란 구슬까지 빠지고 마는 자리가 세 곳 있습니다. 그냥 지나치세요.</translation>
    </message>
    <message>
        <source>Red marble</source>
        <translation>빨간 구슬</translation>
    </message>
    <message>
        <source>Red marbles</source>
        <translation>빨간 구슬</translation>
    </message>
    <message>
        <source>Red starts near the hole, and has to roll away from it to line up.</source>
        <translation>구멍이 코앞이지만, 줄을 맞추려면 일단 멀어져야 합니다.</translation>
    </message>
    <message>
        <source>Red stays where it is for three tilts in a row while blue gets into place.</source>
        <translation>파란 구슬이 자리를 잡는 세 수 동안 빨간 구슬은 제자리에서 기다립니다.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 두기</translation>
    </message>
    <message>
        <source>Redo {change}</source>
        <translation>{change} 다시 실행</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Remove the line that opens it. Use only standard input and standard output.</source>
        <translation>파일을 여는 줄을 지우고 표준 입출력만 쓰세요.</translation>
    </message>
    <message>
        <source>Remove the results of {names}, from every pack?</source>
        <translation>{names} 님의 결과를 모든 팩에서 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove the {tile:lower} at {place}</source>
        <translation>{place}의 {tile} 없애기</translation>
    </message>
    <message>
        <source>Remove the {tile:lower} at {place} ({length})</source>
        <translation>{place}의 {tile} 없애기 ({length})</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>레벨 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>인코딩을 지정해 다시 열기</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>인코딩을 지정해 다시 열기…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Replay My Run</source>
        <translation>내 풀이 다시 보기</translation>
    </message>
    <message>
        <source>Replay as Animated GIF…</source>
        <translation>리플레이를 움직이는 GIF로…</translation>
    </message>
    <message>
        <source>Replay the most common mistake</source>
        <translation>가장 흔한 실수를 재생합니다</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 바꾸기</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>크기 바꾸기…</translation>
    </message>
    <message>
        <source>Rest against the block to line up with one gem, and then again for the other.</source>
        <translation>블록에 기대어 보석 하나와 줄을 맞추고, 다른 보석도 같은 방법으로 얻으세요.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Results were refused.</source>
        <translation>결과를 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>Return to the board, or end the stroke, the selection or the insight</source>
        <translation>보드로 돌아가기, 또는 칠하기·선택·분석 끝내기</translation>
    </message>
    <message>
        <source>Reverse Gear</source>
        <translation>후진 기어</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>우클릭</translation>
    </message>
    <message>
        <source>Right, but too slow: over {n} seconds</source>
        <translation>답은 맞지만 시간 초과: {n}초를 넘었습니다</translation>
    </message>
    <message>
        <source>Rock Pool</source>
        <translation>바위 웅덩이</translation>
    </message>
    <message>
        <source>Rocking Chair</source>
        <translation>흔들의자</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>오른쪽으로 회전</translation>
    </message>
    <message>
        <source>Round Trip</source>
        <translation>왕복 여행</translation>
    </message>
    <message>
        <source>Round the Houses</source>
        <translation>돌고 돌아</translation>
    </message>
    <message>
        <source>Roundup</source>
        <translation>양 몰이</translation>
    </message>
    <message>
        <source>Row and Column Numbers</source>
        <translation>행·열 번호</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>{row}행 {column}열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Rows and Columns</source>
        <translation>행과 열</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Rules and Shortcuts</source>
        <translation>규칙과 단축키</translation>
    </message>
    <message>
        <source>Rules with this mistake agree with your program on all {n} boards that it answered.</source>
        <translation>이 실수를 그대로 재현해 보니 보드 {n}개 모두에서 내 프로그램과 같은 답이 나왔습니다.</translation>
    </message>
    <message>
        <source>Rules: {kind}</source>
        <translation>규칙: {kind}</translation>
    </message>
    <message>
        <source>Run-Up</source>
        <translation>도움닫기</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>학습(&amp;T)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 이미지 (*.svg)</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Sand stops red in the open, so it can turn a corner where there is no wall.</source>
        <translation>모래는 한복판에서도 구슬을 세워 줍니다. 벽이 없는 곳에서도 방향을 꺾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Sand stops whatever rolls onto it, until the next tilt.</source>
        <translation>모래에 굴러 들어오면 무엇이든 다음에 기울일 때까지 멈춥니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>파일로 저장</translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>팩 저장</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>“{name}”의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Save this file, and Tiltfin solves your levels again by the new rules.</source>
        <translation>이 파일을 저장하면 Tiltfin이 새 규칙으로 레벨을 다시 풉니다.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>“{name}”에 저장했습니다.</translation>
    </message>
    <message>
        <source>Saving cannot keep everything as the file had it.</source>
        <translation>저장하면 원래 파일과 달라지는 부분이 있습니다.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
    <message>
        <source>Say It Again</source>
        <translation>한 번 더</translation>
    </message>
    <message>
        <source>Sea Chest</source>
        <translation>보물 상자</translation>
    </message>
    <message>
        <source>Sea Wall</source>
        <translation>방조제</translation>
    </message>
    <message>
        <source>Search Budget</source>
        <translation>탐색 한도</translation>
    </message>
    <message>
        <source>Search Budget…</source>
        <translation>탐색 한도…</translation>
    </message>
    <message>
        <source>Search Further</source>
        <translation>더 탐색하기</translation>
    </message>
    <message>
        <source>Search gave up</source>
        <translation>탐색 미완료</translation>
    </message>
    <message>
        <source>Searching up, left, right, down does not break ties by the rule. A program that eats the first fish it meets that way answers 17.</source>
        <translation>상, 좌, 우, 하 순서로 탐색해도 우선순위는 지켜지지 않습니다. 그렇게 처음 만난 물고기를 먹는 프로그램은 17을 출력합니다.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>두 그릇째</translation>
    </message>
    <message>
        <source>Seconds of swimming</source>
        <translation>가는 데 걸리는 시간(초)</translation>
    </message>
    <message>
        <source>Seconds that the greedy rule loses</source>
        <translation>그리디가 손해 보는 시간(초)</translation>
    </message>
    <message>
        <source>See the Summary</source>
        <translation>성적표 보기</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>이미 방문</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Select a cell first, or point at one and press {keys}.</source>
        <translation>먼저 칸을 선택하거나, 칸에 마우스를 올리고 {keys} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Select cells first to hold them fixed</source>
        <translation>칸을 먼저 선택하면 그 칸은 고정됩니다</translation>
    </message>
    <message>
        <source>Send My Results</source>
        <translation>내 결과 보내기</translation>
    </message>
    <message>
        <source>Send My Results…</source>
        <translation>내 결과 보내기…</translation>
    </message>
    <message>
        <source>Send this one file. Players find Send My Results under Levels.</source>
        <translation>이 파일만 보내면 됩니다. 결과는 페이지의 레벨 ▸ 내 결과 보내기로 받으세요.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Set Move or Time Limit…</source>
        <translation>이동·시간 제한 설정…</translation>
    </message>
    <message>
        <source>Seven Leagues</source>
        <translation>바닷길 구만리</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>상어</translation>
    </message>
    <message>
        <source>Shark size</source>
        <translation>상어 크기</translation>
    </message>
    <message>
        <source>Shark traps</source>
        <translation>아기 상어의 함정</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+방향키</translation>
    </message>
    <message>
        <source>Short End First</source>
        <translation>짧은 쪽부터</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Shorter by n</source>
        <translation>n만큼 짧아짐</translation>
    </message>
    <message>
        <source>Shortest length</source>
        <translation>최소 길이</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>최단 풀이</translation>
    </message>
    <message>
        <source>Show My Run in the Editor</source>
        <translation>편집기에 내 풀이 표시</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Show the Faster in the Editor</source>
        <translation>편집기에 빠른 쪽 표시</translation>
    </message>
    <message>
        <source>Show the Intended Solution</source>
        <translation>의도한 풀이 보기</translation>
    </message>
    <message>
        <source>Show the Overview</source>
        <translation>한눈에 보기 열기</translation>
    </message>
    <message>
        <source>Shown when a player asks</source>
        <translation>플레이어가 요청하면 표시</translation>
    </message>
    <message>
        <source>Side Entrance</source>
        <translation>샛문</translation>
    </message>
    <message>
        <source>Side Exit</source>
        <translation>옆문</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>은메달</translation>
    </message>
    <message>
        <source>Simplified Chinese, GBK</source>
        <translation>중국어 간체, GBK</translation>
    </message>
    <message>
        <source>Sit This One Out</source>
        <translation>한 번 쉬기</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Size Is No Object</source>
        <translation>크기는 상관없어</translation>
    </message>
    <message>
        <source>Size {size} · grows in {n} {n:meal|meals}</source>
        <translation>크기 {size} · {n}마리 더 먹으면 성장</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Sluice Gate</source>
        <translation>수문</translation>
    </message>
    <message>
        <source>Small enough, but walled in by bigger fish</source>
        <translation>작지만 큰 물고기에 둘러싸여 못 먹음</translation>
    </message>
    <message>
        <source>Snuffbox</source>
        <translation>반짇고리</translation>
    </message>
    <message>
        <source>So Near</source>
        <translation>엎어지면 코 닿을 곳</translation>
    </message>
    <message>
        <source>Soft Landing</source>
        <translation>연착륙</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>소코반</translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation>소코반 모음 파일</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>풀이 수</translation>
    </message>
    <message>
        <source>Solutions · {pack}</source>
        <translation>풀이 · {pack}</translation>
    </message>
    <message>
        <source>Solve Now</source>
        <translation>지금 풀기</translation>
    </message>
    <message>
        <source>Solved in {length}</source>
        <translation>최단 {length}</translation>
    </message>
    <message>
        <source>Solved, with length n</source>
        <translation>풀리게 됨 (길이 n)</translation>
    </message>
    <message>
        <source>Solving failed</source>
        <translation>풀이 중 오류</translation>
    </message>
    <message>
        <source>Solving the pack</source>
        <translation>팩을 푸는 중</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>푸는 중…</translation>
    </message>
    <message>
        <source>Something went wrong inside Tiltfin. Your work is still open, and can be saved.</source>
        <translation>Tiltfin 내부에서 문제가 생겼습니다. 작업은 그대로 열려 있으며 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Sort by Estimated Difficulty</source>
        <translation>추정 난이도순으로 정렬</translation>
    </message>
    <message>
        <source>Sort by Length</source>
        <translation>길이순으로 정렬</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>Source code ({patterns});;All files (*)</source>
        <translation>소스 코드 ({patterns});;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>예비</translation>
    </message>
    <message>
        <source>Spare (Not Played)</source>
        <translation>예비 (플레이에서 제외)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Split the pair from above, so that each box has a row of its own.</source>
        <translation>위에서 하나를 밀어 내려, 상자마다 한 줄씩 쓰게 하세요.</translation>
    </message>
    <message>
        <source>Staff Entrance</source>
        <translation>직원용 통로</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Start from this level</source>
        <translation>현재 레벨을 바탕으로 만들기</translation>
    </message>
    <message>
        <source>Start with the lonely fish in the north, and clear the south-east before you turn to the 5s. Their column is the last straight.</source>
        <translation>북쪽의 외톨이부터 먹고, 남동쪽을 비운 뒤에 크기 5인 물고기로 향하세요. 그 세로줄이 마지막 직선 주로입니다.</translation>
    </message>
    <message>
        <source>Step {n:,} / {total:,}</source>
        <translation>{n:,} / {total:,}단계</translation>
    </message>
    <message>
        <source>Step {n:,} / {total:,} (cut short)</source>
        <translation>{n:,} / {total:,}단계 (이후 생략)</translation>
    </message>
    <message>
        <source>Stopped after {length}</source>
        <translation>{length} 뒤에 멈춤</translation>
    </message>
    <message>
        <source>Stopped here</source>
        <translation>여기서 멈춤</translation>
    </message>
    <message>
        <source>Surround with Walls</source>
        <translation>벽으로 둘러싸기</translation>
    </message>
    <message>
        <source>Table of Moves</source>
        <translation>풀이 과정 표</translation>
    </message>
    <message>
        <source>Table of Moves…</source>
        <translation>풀이 과정 표…</translation>
    </message>
    <message>
        <source>Test as {number}</source>
        <translation>{number}번으로 다시 찾기</translation>
    </message>
    <message>
        <source>That holds no results. A line of them begins with “Tiltfin-results”.</source>
        <translation>결과가 들어 있지 않습니다. 결과 줄은 “Tiltfin-results”로 시작합니다.</translation>
    </message>
    <message>
        <source>That is why {word} is printed. Return a value on every path.</source>
        <translation>그래서 {word} 값이 출력됩니다. 모든 경우에 값을 반환하세요.</translation>
    </message>
    <message>
        <source>The board has changed since it was played by {names}.</source>
        <translation>{names} 님이 플레이한 뒤로 보드가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The browser would not copy it. It is selected, so you can copy it yourself.</source>
        <translation>브라우저가 복사를 허용하지 않았습니다. 선택해 두었으니 직접 복사하세요.</translation>
    </message>
    <message>
        <source>The cause was not found.</source>
        <translation>원인은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The compiler points to line {lines}. With the judge&apos;s optimization, such a function can crash or run on. Return a value on every path, or declare it void.</source>
        <translation>컴파일러가 경고한 줄: {lines}. 백준처럼 최적화를 켜면 이런 함수는 런타임 에러를 내거나 끝나지 않을 수 있습니다. 모든 경우에 값을 반환하거나 void로 선언하세요.</translation>
    </message>
    <message>
        <source>The earlier counterexample now passes.</source>
        <translation>이전 반례는 이제 통과합니다.</translation>
    </message>
    <message>
        <source>The earlier counterexample still fails.</source>
        <translation>이전 반례에서 여전히 틀립니다.</translation>
    </message>
    <message>
        <source>The error points to line {n} of your code. If that is not enough: {advice:lower}</source>
        <translation>오류는 코드의 {n}번 줄에서 났습니다. 그 줄만 봐서 알 수 없다면 이렇게 해 보세요. {advice}</translation>
    </message>
    <message>
        <source>The fish met first, at {place}, is also the one that the rule takes.</source>
        <translation>먼저 만난 {place}의 물고기를 규칙도 고릅니다.</translation>
    </message>
    <message>
        <source>The folder already has {names}. Replace them?</source>
        <translation>폴더에 이미 {names} 파일이 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>The game is over at its start, so there is nothing to search.</source>
        <translation>시작하자마자 게임이 끝나므로 탐색할 것이 없습니다.</translation>
    </message>
    <message>
        <source>The judge has only the standard library.</source>
        <translation>백준에서는 표준 라이브러리만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The judge reads all of the output. Stop after printing the answer, and remove any other print.</source>
        <translation>백준은 출력 전체를 채점합니다. 답을 출력한 뒤에는 바로 끝내고, 다른 출력문은 지우세요.</translation>
    </message>
    <message>
        <source>The judge reads only standard output. Remove the line that opens the file.</source>
        <translation>백준은 표준 출력만 채점합니다. 파일을 여는 줄을 지우세요.</translation>
    </message>
    <message>
        <source>The length is locked at {n}.</source>
        <translation>길이를 잠가 두었습니다: {n}</translation>
    </message>
    <message>
        <source>The output does not end with an answer</source>
        <translation>출력이 답으로 끝나지 않습니다</translation>
    </message>
    <message>
        <source>The output goes to a file: {file}</source>
        <translation>답을 파일에 출력합니다({file})</translation>
    </message>
    <message>
        <source>The program expects a count of test cases first</source>
        <translation>테스트 케이스의 개수를 먼저 읽습니다</translation>
    </message>
    <message>
        <source>The program is too slow on some boards</source>
        <translation>일부 보드에서 너무 오래 걸립니다</translation>
    </message>
    <message>
        <source>The program needs a module that the judge does not have: {name}</source>
        <translation>백준에 없는 모듈을 씁니다({name})</translation>
    </message>
    <message>
        <source>The program opens a file that the judge does not have: {file}</source>
        <translation>백준에 없는 파일을 엽니다({file})</translation>
    </message>
    <message>
        <source>The program prints an answer above {n}</source>
        <translation>{n}보다 큰 답을 출력합니다</translation>
    </message>
    <message>
        <source>The program prints nothing at all</source>
        <translation>아무것도 출력하지 않습니다</translation>
    </message>
    <message>
        <source>The program prints two answers, or more</source>
        <translation>답을 두 번 이상 출력합니다</translation>
    </message>
    <message>
        <source>The program reads {file}, so each board was put in that file too. The judge gives only standard input.</source>
        <translation>프로그램이 {file} 파일을 읽기 때문에 그 파일에도 보드를 넣어 주었습니다. 백준은 표준 입력만 줍니다.</translation>
    </message>
    <message>
        <source>The queue is empty and no move has won, so nothing wins.</source>
        <translation>클리어하지 못한 채 큐가 비었습니다. 클리어할 방법이 없습니다.</translation>
    </message>
    <message>
        <source>The queue is empty and no prey was found, so the hunt is over.</source>
        <translation>먹이를 찾지 못한 채 큐가 비어 사냥이 끝납니다.</translation>
    </message>
    <message>
        <source>The results are empty.</source>
        <translation>결과가 비어 있습니다.</translation>
    </message>
    <message>
        <source>The results could not be stored.</source>
        <translation>결과를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The right output is {answer}.</source>
        <translation>올바른 출력은 {answer}입니다.</translation>
    </message>
    <message>
        <source>The right search</source>
        <translation>올바른 탐색</translation>
    </message>
    <message>
        <source>The right search tilts {move:lower}, and blue drops: that loses.</source>
        <translation>올바른 탐색에서는 {move}으로 기울이면 파란 구슬이 빠져 실패합니다.</translation>
    </message>
    <message>
        <source>The right search tilts {move:lower}, and finds nothing new.</source>
        <translation>올바른 탐색에서는 {move}으로 기울여도 새 상태가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>The right search tilts {move:lower}, and queues a new position.</source>
        <translation>올바른 탐색은 {move}으로 기울여 나온 새 상태를 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>The right search tilts {move:lower}, and wins.</source>
        <translation>올바른 탐색은 {move}으로 기울여 클리어합니다.</translation>
    </message>
    <message>
        <source>The rule takes</source>
        <translation>규칙이 고른 물고기</translation>
    </message>
    <message>
        <source>The search ends with a win in {length}. All shorter ways have been tried, so this is a shortest one.</source>
        <translation>{length} 만에 클리어하고 탐색이 끝납니다. 더 짧은 길은 모두 시도했으므로 이것이 최단입니다.</translation>
    </message>
    <message>
        <source>The search gave up before it proved an answer.</source>
        <translation>탐색 한도 안에서는 답을 증명하지 못했습니다.</translation>
    </message>
    <message>
        <source>The search met the fish at {met} first. But the one at {taken} is just as near, and the rule takes the topmost, then the leftmost. A program that stops at the first fish goes wrong here.</source>
        <translation>탐색은 {met}의 물고기를 먼저 만났습니다. 하지만 {taken}의 물고기도 거리가 같고, 규칙은 가장 위, 그다음 가장 왼쪽을 고릅니다. 첫 물고기에서 멈추는 프로그램은 여기서 틀립니다.</translation>
    </message>
    <message>
        <source>The search takes {place} from the queue, and adds {n} {n:cell|cells}.</source>
        <translation>큐에서 {place}을 꺼내고 {n}칸을 넣습니다.</translation>
    </message>
    <message>
        <source>The shark, of size {size}, starts a search. Its own cell joins the queue.</source>
        <translation>크기가 {size}인 상어가 탐색을 시작합니다. 상어가 있는 칸을 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>The start is marked as visited, and joins the queue.</source>
        <translation>시작 상태를 방문 표시하고 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>The time ran out at board {n}, which is too few for a pass, so the test went on.</source>
        <translation>정해진 시간에 실행한 보드가 {n}개뿐이라, 통과로 보기에는 부족해서 더 실행했습니다.</translation>
    </message>
    <message>
        <source>Then press Test again, and Compare My Run. It gets the output, and shows the first wrong step.</source>
        <translation>그런 다음 ‘찾기’를 다시 누르고 ‘내 풀이 비교’를 여세요. 출력이 그대로 들어가고, 처음 틀린 곳이 표시됩니다.</translation>
    </message>
    <message>
        <source>These are too few boards to tell. Test again with more seconds.</source>
        <translation>판단하기에는 보드가 너무 적습니다. 시간을 늘려 다시 찾아보세요.</translation>
    </message>
    <message>
        <source>These results of {name} were added before.</source>
        <translation>{name} 님의 이 결과는 이미 추가되어 있습니다.</translation>
    </message>
    <message>
        <source>This box can reach no goal.</source>
        <translation>이 상자는 어느 목표에도 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>This game&apos;s script has a mistake. The browser&apos;s console shows it.</source>
        <translation>이 게임의 스크립트에 오류가 있습니다. 브라우저 콘솔에서 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>This is code for another problem, {number}</source>
        <translation>다른 문제({number}번)를 푸는 코드입니다</translation>
    </message>
    <message>
        <source>This judge gives one board, with no count before it. Remove the loop over the cases, and print the answer with no case number.</source>
        <translation>이 문제는 개수 없이 보드 하나만 줍니다. 테스트 케이스 반복문을 없애고, 케이스 번호 없이 답만 출력하세요.</translation>
    </message>
    <message>
        <source>This line holds {attempts} {attempts:attempt|attempts} at {n} {n:level|levels}: your moves, take-backs, restarts and hints, and where you stopped. A random number tells it from other players&apos; lines. It holds no name and no time.</source>
        <translation>아래 한 줄에는 레벨 {n}개를 총 {attempts}번 시도한 기록(이동, 무르기, 다시 시작, 힌트, 멈춘 곳)이 들어 있습니다. 이름과 시간은 들어 있지 않고, 플레이어는 무작위 번호로만 구별합니다.</translation>
    </message>
    <message>
        <source>This pack has no levels to play.</source>
        <translation>이 팩에는 플레이할 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>현재 단계</translation>
    </message>
    <message>
        <source>Tile: {name}</source>
        <translation>타일: {name}</translation>
    </message>
    <message>
        <source>Tiles that the level cannot be won without</source>
        <translation>이 타일 없이는 클리어할 수 없어야 합니다</translation>
    </message>
    <message>
        <source>Too slow: {length}</source>
        <translation>너무 느림: {length}</translation>
    </message>
    <message>
        <source>Type a title to start a chapter at this level</source>
        <translation>제목을 입력하면 이 레벨부터 새 챕터가 시작됩니다</translation>
    </message>
    <message>
        <source>Type the moves, or record them in Play. You are warned of any shortcut.</source>
        <translation>이동을 입력하거나 플레이에서 기록하세요. 더 짧은 풀이가 있으면 알려 줍니다.</translation>
    </message>
    <message>
        <source>Unique solution</source>
        <translation>유일한 풀이</translation>
    </message>
    <message>
        <source>Updated the results of {name}: {levels}.</source>
        <translation>{name} 님의 결과를 갱신했습니다: {levels}.</translation>
    </message>
    <message>
        <source>Versions and Variants</source>
        <translation>버전과 변형</translation>
    </message>
    <message>
        <source>Versions last until the pack is closed. Keep as Variant saves one.</source>
        <translation>버전은 팩을 닫으면 사라집니다. 남기려면 변형으로 보관하세요.</translation>
    </message>
    <message>
        <source>Warn Me</source>
        <translation>막히면 알림</translation>
    </message>
    <message>
        <source>Warns you when an edit changes the answer</source>
        <translation>편집하다가 답이 바뀌면 알려 줍니다</translation>
    </message>
    <message>
        <source>Watch the Search</source>
        <translation>탐색 과정 보기</translation>
    </message>
    <message>
        <source>Watch the Search…</source>
        <translation>탐색 과정 보기…</translation>
    </message>
    <message>
        <source>Went back after {length}</source>
        <translation>{length} 뒤에 무름</translation>
    </message>
    <message>
        <source>What Matters</source>
        <translation>말의 역할</translation>
    </message>
    <message>
        <source>What does each piece do? Point at one to see the solution without it.</source>
        <translation>각 말은 어떤 역할을 할까요? 말을 가리키면 그 말이 없을 때의 풀이를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>누가 플레이했나요?</translation>
    </message>
    <message>
        <source>Who won in play-tests, and in how many attempts</source>
        <translation>플레이 테스트에서 누가 몇 번째 시도에 클리어했는지</translation>
    </message>
    <message>
        <source>Without it: {answer}</source>
        <translation>이것이 없으면: {answer}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Won by {won} of {n}</source>
        <translation>{n}명 중 {won}명 클리어</translation>
    </message>
    <message>
        <source>Working on a Baekjoon problem? The Study menu finds the board that breaks your program, and shows the search step by step.</source>
        <translation>백준 문제를 풀고 있나요? 학습 메뉴에서 내 프로그램의 반례를 찾고, 탐색 과정을 한 단계씩 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Your own solution</source>
        <translation>직접 생각한 풀이</translation>
    </message>
    <message>
        <source>Your program counts it as a win.</source>
        <translation>내 프로그램은 이것을 클리어로 칩니다.</translation>
    </message>
    <message>
        <source>Your program drops it, as if it had been visited already.</source>
        <translation>내 프로그램은 이미 방문한 상태처럼 여기고 버립니다.</translation>
    </message>
    <message>
        <source>Your program goes on past the limit, and prints {answer}.</source>
        <translation>내 프로그램은 제한을 넘어 탐색을 계속하며, 출력은 {answer}입니다.</translation>
    </message>
    <message>
        <source>Your program has come here before, by a long way of {n} tilts, and refuses this shorter one.</source>
        <translation>내 프로그램은 {n}번 기울이는 먼 길로 이 상태에 먼저 왔기 때문에, 더 짧은 이 길을 버립니다.</translation>
    </message>
    <message>
        <source>Your program has stopped, after {n} tilts.</source>
        <translation>내 프로그램은 {n}번 기울인 뒤 이미 멈췄습니다.</translation>
    </message>
    <message>
        <source>Your program passes this tilt over.</source>
        <translation>내 프로그램은 이 기울이기를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Your program searches alike, but prints nothing.</source>
        <translation>내 프로그램도 탐색은 같지만, 아무것도 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>Your program searches alike, but prints {answer}.</source>
        <translation>내 프로그램도 탐색은 같지만, 출력은 {answer}입니다.</translation>
    </message>
    <message>
        <source>a {name:lower}</source>
        <translation>{name} 하나</translation>
    </message>
    <message>
        <source>act makes a fifth move only if it is named, as in action = &quot;Wait&quot;</source>
        <translation>act가 다섯 번째 이동이 되려면 action = &quot;Wait&quot;처럼 이름이 있어야 합니다</translation>
    </message>
    <message>
        <source>action names a fifth move, which needs def act(self, state)</source>
        <translation>action은 다섯 번째 이동의 이름이므로 def act(self, state)도 있어야 합니다</translation>
    </message>
    <message>
        <source>an {name:lower}</source>
        <translation>{name} 하나</translation>
    </message>
    <message>
        <source>at_least gives {bound:g} for a position that is won in {n} {n:move|moves}. It may be too low, but never too high</source>
        <translation>{n}수 만에 클리어할 수 있는 상태에서 at_least의 값이 {bound:g}입니다. 실제보다 작아도 되지만 커서는 안 됩니다</translation>
    </message>
    <message>
        <source>attempt {n} by {name}</source>
        <translation>{name} 님의 {n:번째} 시도</translation>
    </message>
    <message>
        <source>flaws gives a cell of a level that can be won</source>
        <translation>클리어할 수 있는 레벨인데 flaws가 칸을 돌려줍니다</translation>
    </message>
    <message>
        <source>for {field} it gives {script}, and Python gives {python}</source>
        <translation>{field} 값이 다릅니다. 스크립트: {script}, Python: {python}</translation>
    </message>
    <message>
        <source>gave up after {n} {n:attempt|attempts}</source>
        <translation>{n}번 시도하고 포기</translation>
    </message>
    <message>
        <source>it can be won without the {tile:lower}, in {length}</source>
        <translation>{tile} 없이도 {length} 만에 클리어할 수 있습니다</translation>
    </message>
    <message>
        <source>it does not export rules, so no page uses it</source>
        <translation>rules를 export하지 않으므로 웹 페이지에 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>it has no board of problem {number}</source>
        <translation>{number}번 문제의 보드가 없습니다</translation>
    </message>
    <message>
        <source>it is a {kind} level, and the problem takes {wanted}</source>
        <translation>{kind} 레벨인데, 이 문제는 {wanted} 레벨을 받습니다</translation>
    </message>
    <message>
        <source>it was not checked, because that needs Node.js and none is installed</source>
        <translation>검사에 필요한 Node.js가 설치되어 있지 않아 검사하지 않았습니다</translation>
    </message>
    <message>
        <source>key differs when other moves lead to the same position</source>
        <translation>다른 이동으로 같은 상태에 이르면 key가 달라집니다</translation>
    </message>
    <message>
        <source>key is as after “{moves}”, in another position</source>
        <translation>다른 상태인데도 key가 “{moves}” 이후와 같습니다</translation>
    </message>
    <message>
        <source>made no move</source>
        <translation>움직이지 않음</translation>
    </message>
    <message>
        <source>no level can need the {tile:lower}: one that can be won can be won without it</source>
        <translation>{tile} 타일이 꼭 필요한 레벨은 없습니다. 클리어할 수 있는 레벨은 이 타일 없이도 클리어할 수 있습니다</translation>
    </message>
    <message>
        <source>no level that must use {names} was found in time</source>
        <translation>{names} 타일이 꼭 필요한 레벨을 시간 안에 찾지 못했습니다</translation>
    </message>
    <message>
        <source>no win in {n} {n:attempt|attempts}</source>
        <translation>{n}번 시도, 클리어 없음</translation>
    </message>
    <message>
        <source>nothing uses {name}. A game can give: {known}</source>
        <translation>{name}은(는) 어디에서도 쓰이지 않습니다. 게임에 정의할 수 있는 것: {known}</translation>
    </message>
    <message>
        <source>nothing uses {name}. Did you mean {known}?</source>
        <translation>{name}은(는) 어디에서도 쓰이지 않습니다. {known}을(를) 잘못 쓴 것은 아닌가요?</translation>
    </message>
    <message>
        <source>played on past the end of the log</source>
        <translation>기록이 찬 뒤에도 계속함</translation>
    </message>
    <message>
        <source>played with a limit of {n}</source>
        <translation>제한 {n}수로 플레이</translation>
    </message>
    <message>
        <source>played with no limit</source>
        <translation>제한 없이 플레이</translation>
    </message>
    <message>
        <source>scanf_s and the other _s functions are only in Visual Studio, and the judge has none of them. Use scanf, with no buffer sizes</source>
        <translation>scanf_s처럼 _s로 끝나는 함수는 Visual Studio에만 있고 백준에는 없습니다. 버퍼 크기 인자를 빼고 scanf를 쓰세요</translation>
    </message>
    <message>
        <source>step does not allow the last move, and Python makes it</source>
        <translation>step은 마지막 이동을 허용하지 않지만 Python 규칙은 허용합니다</translation>
    </message>
    <message>
        <source>step makes the last move, and Python does not allow it</source>
        <translation>step은 마지막 이동을 허용하지만 Python 규칙은 허용하지 않습니다</translation>
    </message>
    <message>
        <source>stopped on this level</source>
        <translation>이 레벨에서 멈춤</translation>
    </message>
    <message>
        <source>the code was pasted with its line numbers. Copy it again without them</source>
        <translation>코드에 줄 번호가 섞여 있습니다. 줄 번호를 빼고 다시 복사하세요</translation>
    </message>
    <message>
        <source>the kit calls {name}: {cause}, or rename it</source>
        <translation>{name}은(는) 키트가 호출하는 이름입니다. {cause}. 다른 용도라면 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>the level has no {tile:lower}</source>
        <translation>레벨에 {tile} 타일이 없습니다</translation>
    </message>
    <message>
        <source>the line holds more than the limit of {events:,} moves, {levels:,} levels, or {log:,} moves on one level</source>
        <translation>결과 줄이 제한(전체 {events:,}수, 레벨 {levels:,}개, 한 레벨에 {log:,}수)을 넘습니다</translation>
    </message>
    <message>
        <source>the line is cut short; ask for all of it, or for the saved file</source>
        <translation>결과 줄이 잘렸습니다. 줄 전체나 저장한 파일을 다시 받으세요</translation>
    </message>
    <message>
        <source>the line was changed on its way; ask for it again, or for the saved file</source>
        <translation>결과 줄이 전달 도중에 바뀌었습니다. 다시 받거나 저장한 파일을 받으세요</translation>
    </message>
    <message>
        <source>the line was written by a newer Tiltfin; update this one</source>
        <translation>더 새로운 Tiltfin에서 만든 결과 줄입니다. Tiltfin을 업데이트하세요</translation>
    </message>
    <message>
        <source>the pack has no level that is not a spare</source>
        <translation>팩의 레벨이 모두 예비 레벨입니다</translation>
    </message>
    <message>
        <source>the search for a win without the {tile:lower} gave up</source>
        <translation>{tile} 없이 클리어하는 풀이를 찾다가 탐색을 포기했습니다</translation>
    </message>
    <message>
        <source>the solution without the {tile:lower}</source>
        <translation>{tile} 없는 풀이</translation>
    </message>
    <message>
        <source>the text is longer than the limit of {n:,} characters</source>
        <translation>텍스트가 제한인 {n:,}자보다 깁니다</translation>
    </message>
    <message>
        <source>there are more than {n} lines of results</source>
        <translation>결과 줄이 {n}개를 넘습니다</translation>
    </message>
    <message>
        <source>there is no tile “{name}” in {kind}, which has: {names}</source>
        <translation>{kind}에는 “{name}” 타일이 없습니다. 있는 타일: {names}</translation>
    </message>
    <message>
        <source>these numbers were taken for answers; if they are a board, set its cells apart with spaces</source>
        <translation>이 숫자들은 답으로 보았습니다. 보드라면 칸 사이를 띄어 쓰세요</translation>
    </message>
    <message>
        <source>this is Kotlin, which Tiltfin cannot build. Build a jar, and test it with: tiltfin stress PROBLEM --run &quot;java -jar Main.jar&quot;</source>
        <translation>Kotlin 코드는 빌드할 수 없습니다. jar 파일을 만든 뒤 tiltfin stress PROBLEM --run &quot;java -jar Main.jar&quot; 명령으로 실행하세요</translation>
    </message>
    <message>
        <source>won on attempt {n}</source>
        <translation>{n:번째} 시도에 클리어</translation>
    </message>
    <message>
        <source>{action}: Space or X.</source>
        <translation>{action}: Space 또는 X 키.</translation>
    </message>
    <message>
        <source>{cause:capital}.</source>
        <translation>{cause}.</translation>
    </message>
    <message>
        <source>{cause}.</source>
        <translation>{cause}.</translation>
    </message>
    <message>
        <source>{error} (with the moves {moves})</source>
        <translation>{error} (이동: {moves})</translation>
    </message>
    <message>
        <source>{first}, {second}: add {some}.</source>
        <translation>{first}, {second}: {some}를 더 놓으세요.</translation>
    </message>
    <message>
        <source>{first}, {second}: remove {some}.</source>
        <translation>{first}, {second}: {some}를 빼세요.</translation>
    </message>
    <message>
        <source>{method} changes a cell to {tile}, which is not in tiles</source>
        <translation>{method}에서 칸을 tiles에 없는 타일로 바꿉니다: {tile}</translation>
    </message>
    <message>
        <source>{method} moves a piece from {cell}, where there is none. Does every Step tell all that has moved?</source>
        <translation>{method}에서 말이 없는 칸 {cell}의 말을 옮깁니다. Step마다 움직인 말을 빠짐없이 적었나요?</translation>
    </message>
    <message>
        <source>{method} names {cell}, which is no cell of the board</source>
        <translation>{method}에서 보드에 없는 칸을 가리킵니다: {cell}</translation>
    </message>
    <message>
        <source>{move} changes nothing here.</source>
        <translation>{move}: 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>{move} leads to a new position, which joins the queue.</source>
        <translation>{move}: 새 상태이므로 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>{move} leads to a position seen before, which is left out.</source>
        <translation>{move}: 이미 방문한 상태이므로 큐에 넣지 않습니다.</translation>
    </message>
    <message>
        <source>{move} loses, so the search goes no further that way.</source>
        <translation>{move}: 실패하므로 이 길은 더 탐색하지 않습니다.</translation>
    </message>
    <message>
        <source>{move} wins.</source>
        <translation>{move}: 클리어합니다.</translation>
    </message>
    <message>
        <source>{n:,} {n:board|boards} tried</source>
        <translation>보드 {n:,}개 실행</translation>
    </message>
    <message>
        <source>{n:,} {n:level is|levels are} not solved yet. Try again in a moment.</source>
        <translation>아직 풀지 않은 레벨이 {n:,}개 있습니다. 잠시 뒤에 다시 해 보세요.</translation>
    </message>
    <message>
        <source>{name} cannot be replaced</source>
        <translation>{name} 파일을 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>{n} gave up</source>
        <translation>{n}명 포기</translation>
    </message>
    <message>
        <source>{n} idle {n:wall|walls} can go.</source>
        <translation>불필요한 벽 {n}개를 없앨 수 있습니다.</translation>
    </message>
    <message>
        <source>{n} needless {n:tile|tiles}</source>
        <translation>불필요한 타일 {n}개</translation>
    </message>
    <message>
        <source>{n} taken back</source>
        <translation>{n}수 무름</translation>
    </message>
    <message>
        <source>{n} whose board has changed since</source>
        <translation>그 뒤 보드가 바뀐 레벨 {n}개</translation>
    </message>
    <message>
        <source>{n} {n:board is|boards are} too few. Going on…</source>
        <translation>보드 {n}개로는 부족해서 더 실행하는 중…</translation>
    </message>
    <message>
        <source>{n} {n:board|boards} that this pack does not have</source>
        <translation>이 팩에 없는 보드 {n}개</translation>
    </message>
    <message>
        <source>{n} {n:hint|hints}</source>
        <translation>힌트 {n}번</translation>
    </message>
    <message>
        <source>{n} {n:level|levels} of this pack</source>
        <translation>이 팩의 레벨 {n}개</translation>
    </message>
    <message>
        <source>{n} {n:piece or tile is|pieces or tiles are} required.</source>
        <translation>꼭 필요한 말이나 타일이 {n}개 있습니다.</translation>
    </message>
    <message>
        <source>{n} {n:restart|restarts}</source>
        <translation>다시 시작 {n}번</translation>
    </message>
    <message>
        <source>{n} {name:plural}</source>
        <translation>{name} {n}개</translation>
    </message>
    <message>
        <source>{place:capital}: {reason}</source>
        <translation>{place}: {reason}</translation>
    </message>
    <message>
        <source>{run}, went back</source>
        <translation>{run}, 무름</translation>
    </message>
    <message>
        <source>{tile:capital} here makes the level solvable</source>
        <translation>{tile}를 놓으면 풀리는 칸</translation>
    </message>
    <message>
        <source>{tile} may not be needed</source>
        <translation>{tile} 필요 여부 미확인</translation>
    </message>
    <message>
        <source>{tile} not needed</source>
        <translation>{tile} 없이도 풀림</translation>
    </message>
    <message>
        <source>← → step
↑ ↓ jump between numbered stops
Space plays, and Shift+Space plays all
Page Up and Down change level
Shift+↑ ↓ scroll a long hint
P shows the whole path, and F7 the search
Escape leaves</source>
        <translation>← → 한 단계씩
↑ ↓ 번호가 붙은 지점으로
Space 재생, Shift+Space 모두 재생
Page Up, Page Down 레벨 바꾸기
Shift+↑ ↓ 긴 힌트 스크롤
P 전체 경로 보기, F7 탐색 과정 보기
Esc 나가기</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>디딤돌</translation>
    </message>
    <message>
        <source>Stepping in loses the game.</source>
        <translation>빠지면 실패합니다.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>계속 탐색 중…</translation>
    </message>
    <message>
        <source>Stocktaking</source>
        <translation>재고 정리</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>중단하고 닫기</translation>
    </message>
    <message>
        <source>Stop on every star, and keep out of the pits.</source>
        <translation>구덩이를 피해 별을 모두 모으세요.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>돈궤</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>성적표</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>성적표…</translation>
    </message>
    <message>
        <source>Switch Between Edit and Play</source>
        <translation>편집/플레이 전환</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템 설정에 맞춤</translation>
    </message>
    <message>
        <source>Tailgater</source>
        <translation>꼬리 물기</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Take the corner gem at once and red never gets back to the other. The order matters.</source>
        <translation>구석의 보석부터 덥석 집으면 다른 보석으로 돌아갈 수 없습니다. 순서가 중요합니다.</translation>
    </message>
    <message>
        <source>Tell Me When I Cannot Win</source>
        <translation>막다른 길이면 알려 주기</translation>
    </message>
    <message>
        <source>Tell me when I cannot win</source>
        <translation>막다른 길이면 알려 주기</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Test My Program</source>
        <translation>반례 찾기</translation>
    </message>
    <message>
        <source>Test My Program…</source>
        <translation>반례 찾기…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>반례를 찾는 중…</translation>
    </message>
    <message>
        <source>That is over the limit of {n}.</source>
        <translation>하지만 제한({n})을 넘습니다.</translation>
    </message>
    <message>
        <source>That is over the move limit of {n}.</source>
        <translation>이동 제한({n}수)을 넘습니다.</translation>
    </message>
    <message>
        <source>That is slower than the rule. Match its time to win.</source>
        <translation>규칙대로 할 때보다 느렸습니다. 그 시간 안에 끝내야 클리어입니다.</translation>
    </message>
    <message>
        <source>That is the number of meals, and the answer is their time.</source>
        <translation>그 값은 먹은 물고기의 수와 같습니다. 답은 걸린 시간입니다.</translation>
    </message>
    <message>
        <source>That is the time of Baby Shark, which always takes the nearest fish.</source>
        <translation>그 값은 늘 가장 가까운 물고기를 먹는 아기 상어의 답입니다.</translation>
    </message>
    <message>
        <source>The 6s are walls for good. Decide in which corner to finish, and work backwards from it.</source>
        <translation>크기 6인 물고기는 끝까지 벽입니다. 어느 구석에서 끝낼지 정하고 거꾸로 짚어 보세요.</translation>
    </message>
    <message>
        <source>The Long Way Home</source>
        <translation>집으로 가는 먼 길</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>대형 금고</translation>
    </message>
    <message>
        <source>The Whole Toy Box</source>
        <translation>종합 선물 세트</translation>
    </message>
    <message>
        <source>The alcove fills from the back. Get between the boxes, and send the front one all the way in.</source>
        <translation>좁은 칸은 안쪽부터 채웁니다. 두 상자 사이로 들어가서 앞의 상자를 끝까지 미세요.</translation>
    </message>
    <message>
        <source>The answer is {length}.</source>
        <translation>답은 {length}입니다.</translation>
    </message>
    <message>
        <source>The best hunt found</source>
        <translation>찾아낸 가장 빠른 사냥</translation>
    </message>
    <message>
        <source>The best run found</source>
        <translation>찾아낸 가장 짧은 풀이</translation>
    </message>
    <message>
        <source>The best run found takes {length}, and none takes less than {least}.</source>
        <translation>찾아낸 가장 짧은 풀이는 {length}이고, {least}보다 짧은 풀이는 없습니다.</translation>
    </message>
    <message>
        <source>The best that the search found takes {length}. It is not proved, so no move can be called wrong.</source>
        <translation>찾아낸 가장 짧은 풀이는 {length}입니다. 최단인지 증명되지 않아 어느 이동이 틀렸는지는 짚을 수 없습니다.</translation>
    </message>
    <message>
        <source>The bottom goal looks the easiest, and is filled last: you need that corner to stand in.</source>
        <translation>아래쪽 목표가 가장 쉬워 보이지만 마지막에 채웁니다. 그 구석에 서서 밀어야 하기 때문입니다.</translation>
    </message>
    <message>
        <source>The bottom row is a trap, since nobody can get behind a box there. It goes up first, and comes down on the right.</source>
        <translation>맨 아랫줄은 함정입니다. 거기서는 상자 뒤에 설 수 없습니다. 먼저 위로 올린 다음 오른쪽으로 내려보내세요.</translation>
    </message>
    <message>
        <source>The boxes are in each other&apos;s way. The first push takes one away from the goals, just to let you past.</source>
        <translation>두 상자가 서로 길을 막고 있습니다. 지나갈 길을 내려면 먼저 하나를 목표 반대쪽으로 밀어야 합니다.</translation>
    </message>
    <message>
        <source>The bundled packs cannot be overwritten. Choose another folder.</source>
        <translation>기본 팩은 덮어쓸 수 없습니다. 다른 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>The cell at {place} is the shark&apos;s start. The 9 there is no fish: the cell is water.</source>
        <translation>{place}은 상어가 출발한 칸입니다. 그 자리의 9는 물고기가 아니므로 빈칸으로 봐야 합니다.</translation>
    </message>
    <message>
        <source>The cell where the shark starts is water. A program that leaves the 9 there as an obstacle answers 2.</source>
        <translation>상어가 출발한 칸은 빈칸입니다. 9를 지우지 않아 거기서 막히는 프로그램은 2를 출력합니다.</translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>a second board may start at this row; give each board a size line</source>
        <translation>이 행에서 다른 보드가 시작되는지 알 수 없습니다. 보드마다 크기 줄을 적으세요</translation>
    </message>
    <message>
        <source>only some rows of this board are commented out</source>
        <translation>이 보드의 일부 행만 주석 처리되어 있습니다</translation>
    </message>
    <message>
        <source>the first # of each row is either a wall or a comment&apos;s mark; give the board a size line</source>
        <translation>각 행의 첫 #이 벽인지 주석 기호인지 알 수 없습니다. 보드에 크기 줄을 적으세요</translation>
    </message>
    <message>
        <source>the list of rows that ends here has no matching bracket</source>
        <translation>여기서 끝나는 행 목록의 괄호 짝이 맞지 않습니다</translation>
    </message>
    <message>
        <source>the ring of walls lacks its top or bottom row; add it, or give the board a size line</source>
        <translation>테두리 벽의 맨 위나 맨 아래 행이 없습니다. 그 행을 넣거나 보드에 크기 줄을 적으세요</translation>
    </message>
    <message>
        <source>the text goes on without a board for more than the limit of {n:,} characters</source>
        <translation>보드 없이 이어지는 텍스트가 제한인 {n:,}자를 넘습니다</translation>
    </message>
    <message>
        <source>these rows in a program are no square, so one may be missing; give them a size line, or copy them out by themselves</source>
        <translation>프로그램 안의 이 행들은 정사각형이 아니어서 행이 빠졌을 수 있습니다. 크기 줄을 적거나 이 행들만 따로 복사하세요</translation>
    </message>
    <message>
        <source>this digit is either an answer or a row cut short; give the board a size line, or mend the row</source>
        <translation>이 숫자가 답인지 잘린 행인지 알 수 없습니다. 보드에 크기 줄을 적거나 행을 고쳐 주세요</translation>
    </message>
    <message>
        <source>this line may or may not be a row; put // before its remark, or give the board a size line</source>
        <translation>이 줄이 보드의 행인지 알 수 없습니다. 설명 앞에 //를 붙이거나 보드에 크기 줄을 적으세요</translation>
    </message>
    <message>
        <source>{code} is only half of a character; type the character itself</source>
        <translation>{code}은(는) 문자의 반쪽입니다. 문자를 직접 입력하세요</translation>
    </message>
    <message>
        <source>“{text}” is not a move; use {letters}</source>
        <translation>알 수 없는 이동입니다: “{text}”. {letters} 중에서 적어 주세요</translation>
    </message>
    <message>
        <source>The count of meals starts again at each new size. A program that counts on answers 18.</source>
        <translation>자랄 때마다 먹은 수는 0부터 다시 셉니다. 이어서 세는 프로그램은 18을 출력합니다.</translation>
    </message>
    <message>
        <source>&apos;intended&apos; takes the letters {letters}, not {found!r}</source>
        <translation>&apos;intended&apos;에는 {letters}만 쓸 수 있습니다. 적힌 값: {found!r}</translation>
    </message>
    <message>
        <source>Idle alone, but it has to stay</source>
        <translation>영향은 없지만 남겨야 하는 벽</translation>
    </message>
    <message>
        <source>Idle wall that can go</source>
        <translation>없애도 되는 불필요한 벽</translation>
    </message>
    <message>
        <source>Idle: same length without it</source>
        <translation>불필요: 없어도 길이가 같음</translation>
    </message>
    <message>
        <source>It could then be won without the {tile:lower}.</source>
        <translation>{tile} 없이도 클리어할 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>It might then be won without the {tile:lower}.</source>
        <translation>{tile} 없이도 클리어할 수 있게 될지 모릅니다.</translation>
    </message>
    <message>
        <source>No marked piece or tile is required.</source>
        <translation>표시된 말과 타일 중 꼭 필요한 것은 없습니다.</translation>
    </message>
    <message>
        <source>No tile “{name}”</source>
        <translation>“{name}” 타일 없음</translation>
    </message>
    <message>
        <source>No wall can go.</source>
        <translation>없앨 수 있는 벽은 없습니다.</translation>
    </message>
    <message>
        <source>No wall stops red in line with the gem. The one-way does, if you come against its arrow.</source>
        <translation>빨간 구슬을 보석과 같은 줄에 세워 줄 벽이 없습니다. 화살표 반대쪽에서 다가가면 일방통행이 세워 줍니다.</translation>
    </message>
    <message>
        <source>Obstacle: shorter without it</source>
        <translation>장애물: 없으면 짧아짐</translation>
    </message>
    <message>
        <source>One block is not enough here. Bring the two together, and only then roll red up against them.</source>
        <translation>여기서는 블록 하나로는 모자랍니다. 둘을 한데 모은 다음에 빨간 구슬을 굴려 기대게 하세요.</translation>
    </message>
    <message>
        <source>Players find Send My Results under Levels on the web page, or in the Play menu. Paste what they send you here. The list of levels then marks where they gave up, and each level&apos;s Players tab shows what they tried.</source>
        <translation>플레이어가 “내 결과 보내기”(웹 페이지의 “레벨” 또는 플레이 메뉴)로 보내 준 결과를 여기에 붙여넣으세요. 포기한 레벨은 레벨 목록에 표시되고, 어떻게 시도했는지는 각 레벨의 플레이어 탭에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Purple: where players went (darker: more often) · {cross}: where they gave up</source>
        <translation>보라색: 플레이어가 지나간 칸(시도가 많을수록 진함) · {cross}: 포기한 곳</translation>
    </message>
    <message>
        <source>Put {tile} at {place} ({length})</source>
        <translation>{place}에 {tile} 놓기 ({length})</translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation>퍼즐 종류</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>빨강과 파랑</translation>
    </message>
    <message>
        <source>Remove Chapter Heading</source>
        <translation>챕터 제목 없애기</translation>
    </message>
    <message>
        <source>Remove Idle Walls</source>
        <translation>불필요한 벽 없애기</translation>
    </message>
    <message>
        <source>Rename Chapter</source>
        <translation>챕터 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename Chapter…</source>
        <translation>챕터 이름 바꾸기…</translation>
    </message>
    <message>
        <source>Replay as a Folder of Pictures…</source>
        <translation>리플레이를 이미지 폴더로…</translation>
    </message>
    <message>
        <source>Required: no win without it</source>
        <translation>필수: 없으면 클리어 불가</translation>
    </message>
    <message>
        <source>Shortcut: longer without it</source>
        <translation>지름길: 없으면 길어짐</translation>
    </message>
    <message>
        <source>Small pools</source>
        <translation>작은 웅덩이</translation>
    </message>
    <message>
        <source>Start Chapter</source>
        <translation>챕터 시작</translation>
    </message>
    <message>
        <source>Start a Chapter Here…</source>
        <translation>여기서 챕터 시작…</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, or click where to go.</source>
        <translation>방향키로 움직이거나 갈 곳을 클릭하세요.</translation>
    </message>
    <message>
        <source>Stopping in the right place</source>
        <translation>알맞은 곳에 멈추기</translation>
    </message>
    <message>
        <source>Swipe across the board, or tap where to go.</source>
        <translation>보드를 스와이프하거나 갈 곳을 누르세요.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Take moves back, or restart.</source>
        <translation>수를 무르거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Taking off any piece would leave the level unplayable.</source>
        <translation>어느 말이든 없애면 플레이할 수 없는 레벨이 됩니다.</translation>
    </message>
    <message>
        <source>The chapter “{title}” has no level left, and is gone.</source>
        <translation>“{title}” 챕터는 남은 레벨이 없어 사라졌습니다.</translation>
    </message>
    <message>
        <source>The chapter&apos;s title:</source>
        <translation>챕터 제목:</translation>
    </message>
    <message>
        <source>The far goal can be reached only along the top row, so it comes first. Use the room on the left for storage.</source>
        <translation>맨 끝의 목표는 윗줄을 따라서만 갈 수 있으니 가장 먼저 채우세요. 왼쪽 공간에 상자를 잠시 옮겨 두세요.</translation>
    </message>
    <message>
        <source>The fastest hunt</source>
        <translation>최단 사냥</translation>
    </message>
    <message>
        <source>The fence of 3s is the last course. Be at one end of it when you have grown enough.</source>
        <translation>크기 3짜리 울타리가 마지막 코스입니다. 다 자랐을 때 울타리 한쪽 끝에 있도록 하세요.</translation>
    </message>
    <message>
        <source>The file will be rewritten in the standard layout. Its comments and other keys are kept, but may move.</source>
        <translation>파일을 표준 서식으로 다시 씁니다. 주석과 그 밖의 키는 남지만 위치가 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>The file will be saved as UTF-8, because {codec} cannot hold all of its text.</source>
        <translation>{codec} 인코딩으로는 모든 글자를 담을 수 없어 UTF-8로 저장합니다.</translation>
    </message>
    <message>
        <source>The first cell is the shark&apos;s start, so it is not taken for a meal.</source>
        <translation>첫 칸은 상어의 출발 위치라서 먹이로 세지 않았습니다.</translation>
    </message>
    <message>
        <source>The first {n} of {total:,} are shown.</source>
        <translation>전체 {total:,}개 중 처음 {n}개만 실었습니다.</translation>
    </message>
    <message>
        <source>The fish at {place} has size {fish}, too big for a shark of size {size} to eat.</source>
        <translation>{place}의 물고기는 크기가 {fish}이므로 크기 {size}인 상어가 먹을 수 없습니다.</translation>
    </message>
    <message>
        <source>The fish that looks nearest can be a long swim away. A program that chooses by rows plus columns answers 54.</source>
        <translation>가까워 보이는 물고기도 한참 돌아가야 할 수 있습니다. 맨해튼 거리로 고르는 프로그램은 54를 출력합니다.</translation>
    </message>
    <message>
        <source>The fish that the faster hunt takes</source>
        <translation>더 빠른 사냥에서 먹는 물고기</translation>
    </message>
    <message>
        <source>The fish that the rule takes</source>
        <translation>규칙대로 먹는 물고기</translation>
    </message>
    <message>
        <source>The game is over before the first move.</source>
        <translation>움직이기도 전에 끝나는 레벨입니다.</translation>
    </message>
    <message>
        <source>The greedy rule</source>
        <translation>그리디 규칙</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>가장 어렵게</translation>
    </message>
    <message>
        <source>The hole is one tilt away, but it has to wait. Fetch the gem first.</source>
        <translation>구멍까지는 한 수면 되지만 참으세요. 보석이 먼저입니다.</translation>
    </message>
    <message>
        <source>The hole needs no wall behind it, since red drops as soon as it rolls over it.</source>
        <translation>구슬은 구멍 위를 지나기만 해도 빠집니다. 구멍 뒤에 벽이 없어도 됩니다.</translation>
    </message>
    <message>
        <source>The intended solution is too long: the game is over after move {n} of its {total}.</source>
        <translation>의도한 풀이가 너무 깁니다. {total}수 중 {n}수째에 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>The intended solution no longer wins. {fault}</source>
        <translation>의도한 풀이가 더는 통하지 않습니다. {fault}</translation>
    </message>
    <message>
        <source>The intended solution wins in {length}.</source>
        <translation>의도한 풀이로는 {length} 만에 클리어합니다.</translation>
    </message>
    <message>
        <source>The intended solution would no longer win.</source>
        <translation>의도한 풀이가 통하지 않게 됩니다.</translation>
    </message>
    <message>
        <source>The language changes the next time Tiltfin starts.</source>
        <translation>Tiltfin을 다시 시작하면 언어가 바뀝니다.</translation>
    </message>
    <message>
        <source>The last version that worked stays in use.</source>
        <translation>마지막으로 잘 동작하던 규칙을 계속 씁니다.</translation>
    </message>
    <message>
        <source>The layout of the level “{name}” will change.</source>
        <translation>“{name}” 레벨의 서식이 바뀝니다.</translation>
    </message>
    <message>
        <source>The length of the answer</source>
        <translation>풀이 길이</translation>
    </message>
    <message>
        <source>The level changed meanwhile, so it was left as it is.</source>
        <translation>그사이 레벨이 바뀌어 적용하지 않았습니다.</translation>
    </message>
    <message>
        <source>The level has no solution to keep.</source>
        <translation>풀리는 레벨에서만 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The level is not playable yet.</source>
        <translation>아직 플레이할 수 없는 레벨입니다.</translation>
    </message>
    <message>
        <source>The level is won at move {n}, but the run goes on.</source>
        <translation>{n:번째} 이동에서 이미 클리어했는데 이동이 더 있습니다.</translation>
    </message>
    <message>
        <source>The level would have more than one shortest solution.</source>
        <translation>최단 풀이가 둘 이상이 됩니다.</translation>
    </message>
    <message>
        <source>The limit is {n}.</source>
        <translation>제한은 {n}입니다.</translation>
    </message>
    <message>
        <source>The list of levels will be written with dashes instead of brackets.</source>
        <translation>레벨 목록을 대괄호 대신 대시(-)로 적습니다.</translation>
    </message>
    <message>
        <source>The log is read as {counting}. The boards and the text below count from 1.</source>
        <translation>로그를 {counting} 좌표로 읽었습니다. 보드와 아래 설명은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>The log is {path}.</source>
        <translation>로그 파일: {path}</translation>
    </message>
    <message>
        <source>The longest 10×10 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 10×10 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 10×10 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 10×10 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 5×5 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 5×5 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 5×5 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 5×5 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 6×6 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 6×6 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 6×6 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 6×6 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 7×7 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 7×7 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 7×7 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 7×7 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 8×8 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 8×8 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 8×8 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 8×8 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 9×9 Baby Shark level that the generator has found.</source>
        <translation>자동 생성으로 찾은 가장 긴 9×9 아기 상어 레벨입니다.</translation>
    </message>
    <message>
        <source>The longest 9×9 level with one red and one blue that the generator has found.</source>
        <translation>빨간 구슬과 파란 구슬이 하나씩인 9×9 레벨 중, 자동 생성으로 찾은 가장 긴 레벨입니다.</translation>
    </message>
    <message>
        <source>The map is about the start of the level. Home brings it back.</source>
        <translation>이 표시는 레벨의 시작 상태 기준입니다. Home 키를 누르면 다시 나타납니다.</translation>
    </message>
    <message>
        <source>The marbles can never meet, yet each tilt moves both rooms and blue must stay out of the hole.</source>
        <translation>두 구슬은 만날 일이 없지만 두 방은 함께 기울어집니다. 파란 구슬이 빠지지 않게 조심하세요.</translation>
    </message>
    <message>
        <source>The marbles take turns as stops, and each rests against the other at least twice.</source>
        <translation>두 구슬이 번갈아 받쳐 줍니다. 서로에게 적어도 두 번씩 기대게 됩니다.</translation>
    </message>
    <message>
        <source>The mouse in Play</source>
        <translation>플레이 중 마우스</translation>
    </message>
    <message>
        <source>The nearest dead end, {n} {n:move|moves} from the start.</source>
        <translation>가장 가까운 막다른 길입니다. 시작에서 {n}수 만에 닿습니다.</translation>
    </message>
    <message>
        <source>The nearest edible fish goes first, whatever its size. A program that clears the smallest first answers 48.</source>
        <translation>크기와 상관없이 가장 가까운 먹이가 먼저입니다. 작은 것부터 먹어 치우는 프로그램은 48을 출력합니다.</translation>
    </message>
    <message>
        <source>The nearest fish is on the way to the dead end, and a dead end is best entered last. Pass it up for now.</source>
        <translation>가장 가까운 물고기는 막다른 골목으로 가는 길에 있습니다. 골목은 마지막에 들어가는 게 좋으니 지금은 참으세요.</translation>
    </message>
    <message>
        <source>The next meal, at {place}, is off the board.</source>
        <translation>다음 먹이의 위치({place})가 보드 밖입니다.</translation>
    </message>
    <message>
        <source>The order of the pack</source>
        <translation>팩에서의 순서</translation>
    </message>
    <message>
        <source>The pack has this board already, as “{name}”.</source>
        <translation>이 보드는 이미 팩에 있습니다: “{name}”</translation>
    </message>
    <message>
        <source>The pasted cells are larger than the board, and were cut to fit.</source>
        <translation>붙여넣은 영역이 보드보다 커서 넘치는 부분을 잘랐습니다.</translation>
    </message>
    <message>
        <source>The penguin&apos;s warehouse</source>
        <translation>펭귄의 창고</translation>
    </message>
    <message>
        <source>The player slides on over it.</source>
        <translation>밟으면 그대로 미끄러집니다.</translation>
    </message>
    <message>
        <source>The puzzles follow Baekjoon Online Judge problems 13460 and 16236.</source>
        <translation>퍼즐 규칙은 백준 온라인 저지 13460번과 16236번 문제를 따릅니다.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>The right run</source>
        <translation>정답 풀이</translation>
    </message>
    <message>
        <source>The rule takes the fish at {greedy}, and the faster hunt the one at {better}.</source>
        <translation>규칙대로는 {greedy}의 물고기를, 더 빠른 사냥에서는 {better}의 물고기를 먹습니다.</translation>
    </message>
    <message>
        <source>The rule takes the nearest fish, and this one is farther.</source>
        <translation>가장 가까운 물고기를 먹어야 하는데, 이 물고기는 더 멉니다.</translation>
    </message>
    <message>
        <source>The rule takes {rule}, and no hunt is faster.</source>
        <translation>규칙대로는 {rule}가 걸리며, 이보다 빠른 사냥은 없습니다.</translation>
    </message>
    <message>
        <source>The rule takes {rule}, and the fastest hunt {found}.</source>
        <translation>규칙대로는 {rule}, 최단 사냥은 {found}가 걸립니다.</translation>
    </message>
    <message>
        <source>The rule takes {rule}. The best hunt found takes {found}, and none takes less than {least}.</source>
        <translation>규칙대로는 {rule}가 걸립니다. 찾아낸 가장 빠른 사냥은 {found}이고, {least}보다 빠른 사냥은 없습니다.</translation>
    </message>
    <message>
        <source>The run leaves the rule at meal {n} of {total}.</source>
        <translation>먹이 {total}마리 중 {n:번째}에서 규칙과 달라집니다.</translation>
    </message>
    <message>
        <source>The run stops before the level is won.</source>
        <translation>클리어하기 전에 이동이 끝납니다.</translation>
    </message>
    <message>
        <source>The search budget cut this short.</source>
        <translation>탐색 한도에 걸려 끝까지 확인하지 못했습니다.</translation>
    </message>
    <message>
        <source>The search budget ran out.</source>
        <translation>탐색 한도에 걸렸습니다.</translation>
    </message>
    <message>
        <source>The search gave up before it found a win.</source>
        <translation>탐색 한도 안에서는 클리어할 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The search gave up, so there is no hint.</source>
        <translation>탐색을 끝내지 못해 힌트를 드릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>탐색을 중지했습니다.</translation>
    </message>
    <message>
        <source>The selected levels ({n})</source>
        <translation>선택한 레벨 ({n}개)</translation>
    </message>
    <message>
        <source>The share of positions that cannot be won</source>
        <translation>클리어할 수 없는 상태의 비율</translation>
    </message>
    <message>
        <source>The shark eats smaller fish, passes those of its own size, and is blocked by larger ones. After as many meals as its size, it grows.</source>
        <translation>상어는 작은 물고기는 먹고, 크기가 같으면 지나가고, 더 크면 막힙니다. 자기 크기만큼 먹으면 자랍니다.</translation>
    </message>
    <message>
        <source>The shark ends at size {n}.</source>
        <translation>상어의 최종 크기는 {n}입니다.</translation>
    </message>
    <message>
        <source>The shark grows as soon as its meals equal its size. A program that waits for one more answers 6.</source>
        <translation>상어는 자기 크기만큼 먹는 순간 자랍니다. 한 마리를 더 먹어야 자라는 프로그램은 6을 출력합니다.</translation>
    </message>
    <message>
        <source>The shark grows past 6, and then eats the largest fish. A program that caps its size at 6 answers 68.</source>
        <translation>상어는 6보다 커질 수 있고, 그러면 가장 큰 물고기도 먹습니다. 크기를 6에서 멈추는 프로그램은 68을 출력합니다.</translation>
    </message>
    <message>
        <source>The shark grows past 6, and then eats them. Look for a cap on its size or its prey.</source>
        <translation>상어는 6보다 커질 수 있고, 그러면 크기 6인 물고기도 먹습니다. 상어나 먹이의 크기에 상한을 두지 않았는지 살펴보세요.</translation>
    </message>
    <message>
        <source>The shark grows with its second meal. Have that one beside a fish of size 2.</source>
        <translation>상어는 두 마리째에 자랍니다. 그 두 마리째를 크기 2인 물고기 옆에서 먹으세요.</translation>
    </message>
    <message>
        <source>The shark swims through a fish of its own size. A program that is stopped by it answers 10.</source>
        <translation>크기가 같은 물고기는 지나갈 수 있습니다. 여기서 막히는 프로그램은 10을 출력합니다.</translation>
    </message>
    <message>
        <source>The shortest known win takes {length}, and the limit is {n}.</source>
        <translation>알려진 가장 짧은 풀이는 {length}인데 제한은 {n}입니다.</translation>
    </message>
    <message>
        <source>The size of an edible fish plays no part in a tie. A program that prefers the smaller one answers 24.</source>
        <translation>거리가 같을 때 먹이의 크기는 따지지 않습니다. 작은 쪽을 고르는 프로그램은 24를 출력합니다.</translation>
    </message>
    <message>
        <source>The state before the first move. find gives the cells where a tile was painted.</source>
        <translation>첫 이동 전의 상태입니다. find는 타일이 놓인 칸들을 돌려줍니다.</translation>
    </message>
    <message>
        <source>The system could not open “{name}”.</source>
        <translation>시스템에서 “{name}” 파일을 열지 못했습니다.</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>반례 찾기를 취소했습니다.</translation>
    </message>
    <message>
        <source>The two part at meal {n}. Whether greed is wrong so soon is not proved.</source>
        <translation>두 사냥은 {n:번째} 먹이에서 갈립니다. 그리디가 여기서부터 손해인지는 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>The way passes the shark&apos;s start at {place}, which is water.</source>
        <translation>이 길은 상어가 출발한 {place}을 지납니다. 그 칸은 빈칸입니다.</translation>
    </message>
    <message>
        <source>The whole pack ({n})</source>
        <translation>팩 전체 ({n}개)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>There are at least {n:,} shortest solutions, of {length} moves.</source>
        <translation>최단 풀이({length}수)가 적어도 {n:,}가지 있습니다.</translation>
    </message>
    <message>
        <source>There are just enough fish of each size to grow to the next. So choose the order of each size by where the next begins.</source>
        <translation>크기마다 딱 다음 크기로 자랄 만큼만 있습니다. 다음 크기를 어디서부터 먹을지 보고 순서를 정하세요.</translation>
    </message>
    <message>
        <source>There are too many solutions to count.</source>
        <translation>풀이가 너무 많아 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>There are {n} gems, and the limit is {limit}.</source>
        <translation>보석이 {n}개입니다. {limit}개까지만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>There are {n} marbles and blocks, and the limit is {limit}.</source>
        <translation>구슬과 블록이 모두 {n}개입니다. {limit}개까지만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>There are {n} marbles, and the limit is {limit}.</source>
        <translation>구슬이 {n}개입니다. {limit}개까지만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>There are {n} sharks, and a level has one.</source>
        <translation>상어가 {n}마리입니다. 한 마리만 있어야 합니다.</translation>
    </message>
    <message>
        <source>There is a route on which every second is a meal. It spirals outwards, as the shark grows.</source>
        <translation>1초에 한 마리씩 먹는 길이 있습니다. 자라면서 바깥쪽으로 소용돌이를 그려 보세요.</translation>
    </message>
    <message>
        <source>There is a shortcut: {best}, drawn here, against the intended {intended}.</source>
        <translation>지름길이 있습니다. 의도한 풀이는 {intended}인데, 보드에 표시된 풀이는 {best}입니다.</translation>
    </message>
    <message>
        <source>There is no fish left at {place}.</source>
        <translation>{place}에는 물고기가 없습니다.</translation>
    </message>
    <message>
        <source>There is no hole.</source>
        <translation>구멍이 없습니다.</translation>
    </message>
    <message>
        <source>There is no red marble.</source>
        <translation>빨간 구슬이 없습니다.</translation>
    </message>
    <message>
        <source>There is no shark.</source>
        <translation>상어가 없습니다.</translation>
    </message>
    <message>
        <source>There is no trap along the solution.</source>
        <translation>풀이 도중에 함정이 없습니다.</translation>
    </message>
    <message>
        <source>There is no way to win from any position.</source>
        <translation>어느 상태에서도 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no {tile:lower}.</source>
        <translation>{tile} 타일이 없습니다.</translation>
    </message>
    <message>
        <source>There {n:is|are} {n:,} shortest {n:solution|solutions}, of {length} {length:move|moves}.</source>
        <translation>최단 풀이({length}수)는 {n:,}가지입니다.</translation>
    </message>
    <message>
        <source>These are cells of {puzzle}, and this level is not.</source>
        <translation>{puzzle} 레벨에서 복사한 칸이라 이 레벨에는 붙여넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>These levels cannot go on the page:</source>
        <translation>다음 레벨은 페이지에 넣을 수 없습니다:</translation>
    </message>
    <message>
        <source>Thinking ahead</source>
        <translation>앞을 내다보기</translation>
    </message>
    <message>
        <source>This Move</source>
        <translation>이번 이동</translation>
    </message>
    <message>
        <source>This game needs JavaScript. Open the file in a web browser.</source>
        <translation>이 게임에는 자바스크립트가 필요합니다. 파일을 웹 브라우저에서 여세요.</translation>
    </message>
    <message>
        <source>This has not finished, and closing the window stops it:</source>
        <translation>아직 끝나지 않은 작업이 있습니다. 창을 닫으면 중단됩니다:</translation>
    </message>
    <message>
        <source>This is a shortest solution.</source>
        <translation>최단 풀이입니다.</translation>
    </message>
    <message>
        <source>This is an executable. It is run as it is.</source>
        <translation>실행 파일입니다. 그대로 실행합니다.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>클리어할 수 없는 레벨입니다.</translation>
    </message>
    <message>
        <source>This level is unsolvable, so no run can win.</source>
        <translation>풀 수 없는 레벨이라 어떻게 움직여도 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>This level needs the puzzle type “{kind}”. Put its file, {kind}.py, in the folder “kinds” of Tiltfin&apos;s data folder. Meanwhile the level is kept as it is.</source>
        <translation>이 레벨에는 “{kind}” 퍼즐이 필요합니다. {kind}.py 파일을 Tiltfin 데이터 폴더의 “kinds” 폴더에 넣으세요. 그때까지 레벨은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>This one has a time limit, with not a second to spare.</source>
        <translation>이번에는 시간 제한이 있습니다. 여유는 1초도 없습니다.</translation>
    </message>
    <message>
        <source>This pack has no levels. Add one with the + button.</source>
        <translation>이 팩에는 레벨이 없습니다. + 버튼으로 추가하세요.</translation>
    </message>
    <message>
        <source>This pack needs the {n:puzzle type|puzzle types} {kinds}. Put {files} in {folder}.</source>
        <translation>이 팩에는 {kinds} 퍼즐이 필요합니다. {files} 파일을 {folder} 폴더에 넣으세요.</translation>
    </message>
    <message>
        <source>This run follows the rule at every meal.</source>
        <translation>처음부터 끝까지 규칙대로 먹었습니다.</translation>
    </message>
    <message>
        <source>This run wins in {length}.</source>
        <translation>이 풀이로는 {length} 만에 클리어합니다.</translation>
    </message>
    <message>
        <source>Three&apos;s Company</source>
        <translation>삼총사</translation>
    </message>
    <message>
        <source>Tight corners</source>
        <translation>비좁은 창고</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Tiltfin did not close properly. Restore the unsaved work on “{name}” from {time}?</source>
        <translation>Tiltfin이 정상적으로 종료되지 않았습니다. “{name}”의 저장하지 않은 작업({time})을 복원할까요?</translation>
    </message>
    <message>
        <source>Tiltfin is now in the applications menu.</source>
        <translation>프로그램 메뉴에 Tiltfin을 추가했습니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>누적 시간</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>To a block the hole is only floor. It can go where red cannot, and come back.</source>
        <translation>블록에게 구멍은 그냥 바닥입니다. 빨간 구슬이 못 가는 곳까지 다녀올 수 있습니다.</translation>
    </message>
    <message>
        <source>To the End</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>To the First Difference</source>
        <translation>처음 달라진 곳으로</translation>
    </message>
    <message>
        <source>To the Start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>To turn a box, leave it and walk round to another side.</source>
        <translation>상자의 방향을 바꾸려면 옆으로 돌아가서 미세요.</translation>
    </message>
    <message>
        <source>Too Big to Fall</source>
        <translation>대마불사</translation>
    </message>
    <message>
        <source>Too big to eat</source>
        <translation>너무 커서 못 먹음</translation>
    </message>
    <message>
        <source>Too big: blocks the way</source>
        <translation>너무 커서 지나갈 수 없음</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>맨 위 칸부터</translation>
    </message>
    <message>
        <source>Trying every cell…</source>
        <translation>모든 칸을 확인하는 중…</translation>
    </message>
    <message>
        <source>Turning this makes the level solvable</source>
        <translation>돌리면 풀리는 칸</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>개찰구</translation>
    </message>
    <message>
        <source>Two Deep</source>
        <translation>두 겹</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>두 개의 문</translation>
    </message>
    <message>
        <source>Two Rooms</source>
        <translation>두 개의 방</translation>
    </message>
    <message>
        <source>Two boxes in a row are too heavy to push. Any box may go on any goal.</source>
        <translation>나란히 놓인 상자 두 개는 무거워서 밀리지 않습니다. 어느 상자를 어느 목표에 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>Two directions can be enough, if you take them in turn.</source>
        <translation>번갈아 기울이면 두 방향만으로도 충분합니다.</translation>
    </message>
    <message>
        <source>Two fish are equally near. Take the one that leads nowhere first, and you never have to come back for it.</source>
        <translation>두 물고기의 거리가 같습니다. 너머에 아무것도 없는 쪽을 먼저 먹으면 되돌아올 일이 없습니다.</translation>
    </message>
    <message>
        <source>Two of a Kind</source>
        <translation>쌍둥이</translation>
    </message>
    <message>
        <source>Under the Bridge</source>
        <translation>다리 밑으로</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>이안류</translation>
    </message>
    <message>
        <source>Undo {change}</source>
        <translation>{change} 실행 취소</translation>
    </message>
    <message>
        <source>Uneaten Fish</source>
        <translation>남은 물고기</translation>
    </message>
    <message>
        <source>Unknown: the search gave up</source>
        <translation>알 수 없음 (탐색 미완료)</translation>
    </message>
    <message>
        <source>Unsaved work was found, but cannot be read. It is kept in {path}.</source>
        <translation>저장하지 않은 작업을 찾았지만 읽을 수 없습니다. {path}에 보관했습니다.</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Up to Go Down</source>
        <translation>올라가야 내려간다</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>갱신</translation>
    </message>
    <message>
        <source>Waiting Room</source>
        <translation>대기실</translation>
    </message>
    <message>
        <source>Walk to the cell, or tilt to that side</source>
        <translation>그 칸까지 걸어가거나 그쪽으로 기울이기</translation>
    </message>
    <message>
        <source>Walk up to the box, and keep going.</source>
        <translation>상자 앞까지 간 다음 그대로 밀고 가세요.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Watch Side by Side…</source>
        <translation>나란히 보기…</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>여기에 칠하면?</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>차트에 표시할 값</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>컴파일러 메시지</translation>
    </message>
    <message>
        <source>What the level “{name}” had under {key!r} will be kept under {spare!r}.</source>
        <translation>“{name}” 레벨의 {key!r} 키에 있던 내용은 {spare!r} 키로 옮겨 보관합니다.</translation>
    </message>
    <message>
        <source>What would painting each cell do to the answer?</source>
        <translation>각 칸을 칠하면 답이 어떻게 달라질까요?</translation>
    </message>
    <message>
        <source>Wheel, middle button</source>
        <translation>휠, 가운데 버튼</translation>
    </message>
    <message>
        <source>Where can {who} get to, and what would make an unsolvable level solvable?</source>
        <translation>{who}은 어디까지 갈 수 있고, 풀 수 없는 레벨은 어디를 고치면 풀릴까요?</translation>
    </message>
    <message>
        <source>Where there is no wall to stop against, red can stop against blue.</source>
        <translation>기댈 벽이 없으면 파란 구슬에 기대어 멈추면 됩니다.</translation>
    </message>
    <message>
        <source>Which fish does the shark leave, and why?</source>
        <translation>상어는 어떤 물고기를 왜 남길까요?</translation>
    </message>
    <message>
        <source>Whole Path</source>
        <translation>전체 경로</translation>
    </message>
    <message>
        <source>Why That Fish</source>
        <translation>이 물고기를 먹는 이유</translation>
    </message>
    <message>
        <source>Why does the rule go there next?</source>
        <translation>상어는 왜 그 물고기를 먹으러 갈까요?</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Win in as few moves as you can.</source>
        <translation>최대한 적게 움직여 클리어하세요.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>풍차</translation>
    </message>
    <message>
        <source>Window Panes</source>
        <translation>창살</translation>
    </message>
    <message>
        <source>Winning is no longer possible from {n:,} of them ({share:.1%}).</source>
        <translation>그중 {n:,}개({share:.1%})는 클리어할 수 없는 막다른 길입니다.</translation>
    </message>
    <message>
        <source>Winning stays possible from every position.</source>
        <translation>어느 상태에서든 클리어할 수 있습니다.</translation>
    </message>
    <message>
        <source>With sand on the board, a tilt and its opposite need not cancel out.</source>
        <translation>모래가 있으면 기울였다가 반대로 기울여도 제자리가 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>Within ten moves</source>
        <translation>10수 안에</translation>
    </message>
    <message>
        <source>Won in {length}</source>
        <translation>{length} 만에 클리어</translation>
    </message>
    <message>
        <source>Won, lost, or None while the game goes on.</source>
        <translation>클리어인지 실패인지를, 아직 진행 중이면 None을 돌려줍니다.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Wrong at line {n}</source>
        <translation>{n:번째} 줄에서 틀렸습니다</translation>
    </message>
    <message>
        <source>YAML aliases (*name) will be replaced by the values that they stand for.</source>
        <translation>YAML 별칭(*이름)이 실제 값으로 바뀝니다.</translation>
    </message>
    <message>
        <source>YAML aliases expand past the limit of {n:,} values or {size} MiB</source>
        <translation>YAML 별칭을 펼치면 한도인 값 {n:,}개 또는 {size} MiB를 넘습니다</translation>
    </message>
    <message>
        <source>YAML does not allow the character U+{code:04X}</source>
        <translation>YAML에는 U+{code:04X} 문자를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>YAML is nested deeper than the limit of {n}</source>
        <translation>YAML 중첩이 한도인 {n}단계보다 깊습니다</translation>
    </message>
    <message>
        <source>YAML takes this row from # on for a comment; put it in quotes</source>
        <translation>YAML이 이 행의 #부터를 주석으로 봅니다. 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>YAML takes this row of the grid for a comment; line it up with the other rows, or put a blank line above it if it is a comment</source>
        <translation>YAML이 격자의 이 행을 주석으로 봅니다. 다른 행과 들여쓰기를 맞추거나, 주석이 맞다면 위에 빈 줄을 넣으세요</translation>
    </message>
    <message>
        <source>You are trying a spare. Players do not get it.</source>
        <translation>예비 레벨을 해 보는 중입니다. 플레이어에게는 나오지 않습니다.</translation>
    </message>
    <message>
        <source>You beat the best that the search found.</source>
        <translation>컴퓨터가 찾은 기록을 깼습니다.</translation>
    </message>
    <message>
        <source>You beat the rule.</source>
        <translation>규칙대로 할 때보다 빨랐습니다.</translation>
    </message>
    <message>
        <source>You can step through the first {n:,}.</source>
        <translation>처음 {n:,}가지를 차례로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>You had a head start. Restart to play for a medal.</source>
        <translation>중간부터 플레이했습니다. 메달에 도전하려면 다시 시작하세요.</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>You match the best that the search found.</source>
        <translation>컴퓨터가 찾은 기록과 같습니다.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>클리어!</translation>
    </message>
    <message>
        <source>You: {length}</source>
        <translation>현재: {length}</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>움직여 보세요</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>내 풀이</translation>
    </message>
    <message>
        <source>Your work is still open. Save As can put it somewhere else.</source>
        <translation>작업은 그대로 열려 있습니다. 다른 이름으로 다른 곳에 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Z takes a move back, and R restarts.</source>
        <translation>Z를 누르면 무르고, R을 누르면 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>확대·축소와 화면 이동</translation>
    </message>
    <message>
        <source>a blank line above this row may part two boards or lie inside one; remove it, or give each board a size line</source>
        <translation>이 행 위의 빈 줄이 두 보드 사이인지 한 보드 안인지 알 수 없습니다. 빈 줄을 지우거나 보드마다 크기 줄을 적으세요</translation>
    </message>
    <message>
        <source>a blue marble drops</source>
        <translation>파란 구슬 빠짐</translation>
    </message>
    <message>
        <source>a board has 1 to {limit} cells a side</source>
        <translation>보드의 한 변은 1칸에서 {limit}칸 사이입니다</translation>
    </message>
    <message>
        <source>a board needs at least one cell</source>
        <translation>보드에는 적어도 한 칸이 있어야 합니다</translation>
    </message>
    <message>
        <source>a colon is out of place; check the indentation, and put text with &apos;: &apos; in quotes</source>
        <translation>콜론(:)의 위치가 잘못되었습니다. 들여쓰기를 확인하고 &apos;: &apos;가 든 텍스트는 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>a comma, a colon, a quote or a bracket is missing or extra, on this line or at the end of the one above</source>
        <translation>이 줄이나 윗줄 끝에 쉼표, 콜론, 따옴표 또는 괄호가 빠졌거나 더 들어 있습니다</translation>
    </message>
    <message>
        <source>a comment above this row ends the grid, and YAML drops the rows below it; move the comment above or below the grid</source>
        <translation>이 행 위의 주석에서 격자가 끝나 YAML이 그 아래 행들을 버립니다. 주석을 격자 위나 아래로 옮기세요</translation>
    </message>
    <message>
        <source>a file cannot have this name</source>
        <translation>파일 이름으로 쓸 수 없는 이름입니다</translation>
    </message>
    <message>
        <source>a game has {n} tiles at most</source>
        <translation>타일은 {n}개까지 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>a game lists its tiles, as in tiles = (WALL, FLOOR, PLAYER)</source>
        <translation>tiles = (WALL, FLOOR, PLAYER)처럼 타일을 나열해야 합니다</translation>
    </message>
    <message>
        <source>a key must be plain text</source>
        <translation>키는 일반 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>a puzzle type&apos;s file is named with letters, digits, - and _, and ends in .py</source>
        <translation>파일 이름에는 글자, 숫자, -, _만 쓰고 .py로 끝나야 합니다</translation>
    </message>
    <message>
        <source>a leading piece</source>
        <translation>주인공 말</translation>
    </message>
    <message>
        <source>a level needs keys, such as &apos;name:&apos; and &apos;grid:&apos;</source>
        <translation>레벨에는 &apos;name:&apos;, &apos;grid:&apos; 같은 키가 있어야 합니다</translation>
    </message>
    <message>
        <source>a move limit is 1 or more</source>
        <translation>이동 제한은 1 이상이어야 합니다</translation>
    </message>
    <message>
        <source>a no-break or wide space follows this key; YAML needs a plain space</source>
        <translation>이 키 뒤에 줄 바꿈 없는 공백이나 전각 공백이 있습니다. YAML에는 일반 공백을 써야 합니다</translation>
    </message>
    <message>
        <source>a no-break or wide space indents this line; YAML needs plain spaces</source>
        <translation>이 줄은 줄 바꿈 없는 공백이나 전각 공백으로 들여썼습니다. YAML에는 일반 공백을 써야 합니다</translation>
    </message>
    <message>
        <source>a part of the path is not a folder</source>
        <translation>경로의 일부가 폴더가 아닙니다</translation>
    </message>
    <message>
        <source>a piece or a player can be on a floor or an item</source>
        <translation>piece나 player만 floor나 item 위에 놓을 수 있습니다</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed</source>
        <translation>여기서 연 따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>a red</source>
        <translation>빨간 구슬</translation>
    </message>
    <message>
        <source>a row is text, or a list of cells</source>
        <translation>행은 텍스트이거나 칸의 목록이어야 합니다</translation>
    </message>
    <message>
        <source>a row on this line lacks a quote or a bracket</source>
        <translation>이 줄의 행에 따옴표나 괄호가 빠져 있습니다</translation>
    </message>
    <message>
        <source>a run takes more than 0 seconds, and {limit:,} at most</source>
        <translation>실행 시간은 0초보다 길고 {limit:,}초 이하여야 합니다</translation>
    </message>
    <message>
        <source>a second YAML document starts here; a file holds one pack</source>
        <translation>여기서 두 번째 YAML 문서가 시작됩니다. 파일 하나에는 팩 하나만 담습니다</translation>
    </message>
    <message>
        <source>a state cannot hold a list, a set or a dictionary; use tuples and frozensets. This one is {state}</source>
        <translation>상태에는 list, set, dict를 넣을 수 없습니다. tuple과 frozenset을 쓰세요. 지금 상태: {state}</translation>
    </message>
    <message>
        <source>a tab indents this line; YAML needs spaces</source>
        <translation>이 줄은 탭으로 들여썼습니다. YAML에는 공백을 써야 합니다</translation>
    </message>
    <message>
        <source>a tile needs a name</source>
        <translation>타일에는 이름이 있어야 합니다</translation>
    </message>
    <message>
        <source>a tile&apos;s role is one of: {roles}</source>
        <translation>타일의 역할은 다음 중 하나입니다: {roles}</translation>
    </message>
    <message>
        <source>a tile&apos;s symbol is one visible character</source>
        <translation>타일의 기호는 눈에 보이는 한 글자여야 합니다</translation>
    </message>
    <message>
        <source>a tile&apos;s {field} is a text in quotes</source>
        <translation>타일의 {field} 값은 따옴표로 감싼 문자열이어야 합니다</translation>
    </message>
    <message>
        <source>a value is missing here, or a comma or a bracket is extra</source>
        <translation>여기에 값이 빠졌거나 쉼표 또는 괄호가 더 들어 있습니다</translation>
    </message>
    <message>
        <source>a {kind} level has no move limit</source>
        <translation>{kind} 레벨에는 이동 제한이 없습니다</translation>
    </message>
    <message>
        <source>a {kind} level has no option {key}</source>
        <translation>{kind} 레벨에는 {key} 옵션이 없습니다</translation>
    </message>
    <message>
        <source>an earlier, longer solution, until its replay ends</source>
        <translation>먼저 찾은 더 긴 풀이 (재생이 끝날 때까지)</translation>
    </message>
    <message>
        <source>by {author}</source>
        <translation>만든 이: {author}</translation>
    </message>
    <message>
        <source>choose a source file, or paste the code</source>
        <translation>소스 파일을 선택하거나 코드를 붙여넣으세요</translation>
    </message>
    <message>
        <source>column {column} is blank; an empty cell is written {empty!r}</source>
        <translation>{column}열이 비어 있습니다. 빈칸은 {empty!r} 기호로 적습니다</translation>
    </message>
    <message>
        <source>column, row, counted from {n}</source>
        <translation>{n}부터 세는 (열, 행)</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>eats a {fish}</source>
        <translation>크기 {fish} 물고기 먹음</translation>
    </message>
    <message>
        <source>eats a {fish}, grows to {n}</source>
        <translation>크기 {fish} 먹고 성장 → {n}</translation>
    </message>
    <message>
        <source>every cell is held fixed, so nothing can change</source>
        <translation>모든 칸이 고정되어 있어 바꿀 수 있는 것이 없습니다</translation>
    </message>
    <message>
        <source>hopeless is true of a position from which the game can be won</source>
        <translation>아직 클리어할 수 있는 상태에서 hopeless가 참입니다</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>읽을 수 없습니다: {cause}</translation>
    </message>
    <message>
        <source>it is larger than 1 MB</source>
        <translation>1MB보다 큽니다</translation>
    </message>
    <message>
        <source>it must be a square of 2 to 20 cells a side</source>
        <translation>한 변이 2칸에서 20칸 사이인 정사각형이어야 합니다</translation>
    </message>
    <message>
        <source>it must hold one class of Game, and holds {n}</source>
        <translation>Game을 상속한 클래스가 하나여야 하는데 {n}개입니다</translation>
    </message>
    <message>
        <source>it needs a ring of walls</source>
        <translation>가장자리가 모두 벽이어야 합니다</translation>
    </message>
    <message>
        <source>it needs exactly one red marble, one blue marble and one hole</source>
        <translation>빨간 구슬, 파란 구슬, 구멍이 하나씩만 있어야 합니다</translation>
    </message>
    <message>
        <source>it needs exactly one shark</source>
        <translation>아기 상어가 한 마리만 있어야 합니다</translation>
    </message>
    <message>
        <source>it uses up the memory</source>
        <translation>메모리를 너무 많이 씁니다</translation>
    </message>
    <message>
        <source>it was still running here after {n:g} seconds</source>
        <translation>{n:g}초가 지나도 여기서 실행이 끝나지 않습니다</translation>
    </message>
    <message>
        <source>it would read back differently</source>
        <translation>다시 읽으면 내용이 달라집니다</translation>
    </message>
    <message>
        <source>its sides must be 3 to 10 cells long</source>
        <translation>한 변이 3칸에서 10칸 사이여야 합니다</translation>
    </message>
    <message>
        <source>its text has half of a character, U+{code:04X}</source>
        <translation>텍스트에 깨진 문자(U+{code:04X})가 있습니다</translation>
    </message>
    <message>
        <source>judge text cannot hold a {kind} level</source>
        <translation>백준 입력 형식에는 {kind} 레벨을 담을 수 없습니다</translation>
    </message>
    <message>
        <source>judge text cannot hold the {tile:lower} ({cell!r}) in column {column}; write the level as YAML, below &apos;grid: |&apos;</source>
        <translation>백준 입력 형식에는 {column}열의 {tile}({cell!r}) 타일을 담을 수 없습니다. 레벨을 YAML로, &apos;grid: |&apos; 아래에 적어 주세요</translation>
    </message>
    <message>
        <source>judge text cannot hold the {tile:lower} at {place}</source>
        <translation>백준 입력 형식에는 {place}의 {tile} 타일을 담을 수 없습니다</translation>
    </message>
    <message>
        <source>least and most are whole numbers, and least is the smaller</source>
        <translation>least와 most는 정수여야 하고, least가 most보다 클 수 없습니다</translation>
    </message>
    <message>
        <source>lengths lie between 1 and {limit:,}, the shorter one first</source>
        <translation>길이는 1에서 {limit:,} 사이이며 짧은 쪽을 먼저 적습니다</translation>
    </message>
    <message>
        <source>level {n} cannot be saved: {cause}</source>
        <translation>{n}번 레벨을 저장할 수 없습니다: {cause}</translation>
    </message>
    <message>
        <source>more lines belong to no board than the limit of {n:,}</source>
        <translation>보드에 속하지 않는 줄이 한도인 {n:,}줄보다 많습니다</translation>
    </message>
    <message>
        <source>more than one shark is held fixed, and a level has one</source>
        <translation>상어가 둘 이상 고정되어 있는데, 레벨에는 한 마리만 있어야 합니다</translation>
    </message>
    <message>
        <source>moved and changed are dictionaries, and gone is a list of cells</source>
        <translation>moved와 changed는 dict, gone은 칸의 list여야 합니다</translation>
    </message>
    <message>
        <source>no level of {wanted} was found in time; the nearest takes {best}</source>
        <translation>시간 안에 {wanted}짜리 레벨을 찾지 못했습니다. 가장 근접한 레벨은 {best}입니다</translation>
    </message>
    <message>
        <source>no level with a solution was found in time</source>
        <translation>시간 안에 풀리는 레벨을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>no level with a solution was found in time, with these options</source>
        <translation>이 옵션으로는 시간 안에 풀리는 레벨을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>no piece is ever seen to move. A Step tells it with moved={{from: to}}</source>
        <translation>말이 움직이는 모습이 한 번도 보이지 않습니다. Step에 moved={{from: to}}를 적으세요</translation>
    </message>
    <message>
        <source>no process can be started for the rules: {cause}</source>
        <translation>퍼즐 규칙을 실행할 프로세스를 시작할 수 없습니다: {cause}</translation>
    </message>
    <message>
        <source>one run makes 1 to {limit:,} levels</source>
        <translation>한 번에 1개에서 {limit:,}개까지 만들 수 있습니다</translation>
    </message>
    <message>
        <source>only keys and values can be merged with &lt;&lt;</source>
        <translation>&lt;&lt;로는 키와 값만 병합할 수 있습니다</translation>
    </message>
    <message>
        <source>only {n} of {count} levels {n:was|were} found in time; the longest takes {best}</source>
        <translation>시간 안에 {count}개 중 {n}개만 찾았습니다. 가장 긴 것은 {best}입니다</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>권한이 없습니다</translation>
    </message>
    <message>
        <source>points is U, D, L or R, on a tile that does not move</source>
        <translation>points는 움직이지 않는 타일에만 쓰며 U, D, L, R 중 하나입니다</translation>
    </message>
    <message>
        <source>red drops</source>
        <translation>빨간 구슬 빠짐</translation>
    </message>
    <message>
        <source>red drops with {n} {n:gem|gems} left</source>
        <translation>보석 {n}개를 남긴 채 빨간 구슬이 빠짐</translation>
    </message>
    <message>
        <source>row {row} has {n} {n:cell|cells}, not {width}</source>
        <translation>{row}행은 {width}칸이어야 하는데 {n}칸입니다</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>{row}행 {column}열</translation>
    </message>
    <message>
        <source>row, column, counted from {n}</source>
        <translation>{n}부터 세는 (행, 열)</translation>
    </message>
    <message>
        <source>rows ×</source>
        <translation>행 ×</translation>
    </message>
    <message>
        <source>solution {n}</source>
        <translation>{n:번째} 풀이</translation>
    </message>
    <message>
        <source>start gives another state each time. Use nothing random, and make a state of numbers, tuples and frozensets</source>
        <translation>start가 매번 다른 상태를 돌려줍니다. 난수를 쓰지 말고, 상태는 숫자, tuple, frozenset으로 만드세요</translation>
    </message>
    <message>
        <source>symmetric is true, but this board has another answer when it is flipped or turned</source>
        <translation>symmetric이 참인데, 이 보드는 뒤집거나 돌리면 답이 달라집니다</translation>
    </message>
    <message>
        <source>the alias *{name} has no anchor above it; put text that starts with * in quotes</source>
        <translation>별칭 *{name}의 앵커가 위에 없습니다. *로 시작하는 텍스트는 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>the board is larger than the limit of {n}×{n}</source>
        <translation>보드가 한도인 {n}×{n}보다 큽니다</translation>
    </message>
    <message>
        <source>the board is {height}×{width}, and the limit is {limit}×{limit}</source>
        <translation>보드가 {height}×{width}인데 한도는 {limit}×{limit}입니다</translation>
    </message>
    <message>
        <source>the built-in puzzle type {kind} cannot be replaced</source>
        <translation>기본 퍼즐({kind})은 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>the code computes a row here; write it out as a string or a list of cells</source>
        <translation>여기서는 코드가 행을 계산해서 만듭니다. 문자열이나 칸의 목록으로 풀어 쓰세요</translation>
    </message>
    <message>
        <source>the memory ran out. Close other programs, or lower Solve ▸ Search Budget</source>
        <translation>메모리가 부족합니다. 다른 프로그램을 닫거나 풀이 ▸ 탐색 한도를 낮추세요</translation>
    </message>
    <message>
        <source>the digit {symbol}</source>
        <translation>숫자 {symbol}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>디스크가 읽기 전용입니다</translation>
    </message>
    <message>
        <source>the disk quota is used up</source>
        <translation>디스크 할당량을 모두 썼습니다</translation>
    </message>
    <message>
        <source>the file ends before all of its brackets are closed</source>
        <translation>괄호가 모두 닫히기 전에 파일이 끝납니다</translation>
    </message>
    <message>
        <source>the file is in use by another program</source>
        <translation>다른 프로그램이 파일을 사용 중입니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {n} MiB</source>
        <translation>파일이 한도인 {n} MiB보다 큽니다</translation>
    </message>
    <message>
        <source>the file is larger than the system allows</source>
        <translation>파일이 시스템이 허용하는 크기보다 큽니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>파일이 읽기 전용입니다</translation>
    </message>
    <message>
        <source>the file starts with two byte order marks</source>
        <translation>파일이 바이트 순서 표시(BOM) 두 개로 시작합니다</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>폴더가 없습니다</translation>
    </message>
    <message>
        <source>the grid has more than {n} different symbols</source>
        <translation>격자에 쓰인 기호가 {n}가지를 넘습니다</translation>
    </message>
    <message>
        <source>the grid is empty; its rows go below &apos;grid: |&apos;, indented further</source>
        <translation>격자가 비어 있습니다. 행은 &apos;grid: |&apos; 아래에 더 들여써서 적습니다</translation>
    </message>
    <message>
        <source>the intended solution</source>
        <translation>의도한 풀이</translation>
    </message>
    <message>
        <source>the leading pieces</source>
        <translation>주인공 말</translation>
    </message>
    <message>
        <source>the letter {symbol}</source>
        <translation>문자 {symbol}</translation>
    </message>
    <message>
        <source>the name is too long</source>
        <translation>이름이 너무 깁니다</translation>
    </message>
    <message>
        <source>the option {key} goes from {least} to {most}</source>
        <translation>{key} 옵션은 {least}부터 {most}까지입니다</translation>
    </message>
    <message>
        <source>the pack cannot be saved: {cause}</source>
        <translation>팩을 저장할 수 없습니다: {cause}</translation>
    </message>
    <message>
        <source>the pack has ended above this; a bracket is missing or extra</source>
        <translation>팩이 이 앞에서 이미 끝났습니다. 괄호가 빠졌거나 더 들어 있습니다</translation>
    </message>
    <message>
        <source>the path is a loop of links</source>
        <translation>경로의 링크가 서로를 가리키고 있습니다</translation>
    </message>
    <message>
        <source>the picture {name} has no viewBox</source>
        <translation>이미지에 viewBox가 없습니다: {name}</translation>
    </message>
    <message>
        <source>the picture {name} is larger than 1 MB</source>
        <translation>이미지가 1MB보다 큽니다: {name}</translation>
    </message>
    <message>
        <source>the picture {name} is not an SVG file</source>
        <translation>SVG 파일이 아닙니다: {name}</translation>
    </message>
    <message>
        <source>the picture {name} is not beside it</source>
        <translation>같은 폴더에 이미지가 없습니다: {name}</translation>
    </message>
    <message>
        <source>the process that ran it came to a sudden end</source>
        <translation>실행하던 프로세스가 갑자기 끝났습니다</translation>
    </message>
    <message>
        <source>the reds</source>
        <translation>빨간 구슬</translation>
    </message>
    <message>
        <source>the search budget ran out before the runs were compared</source>
        <translation>탐색 한도에 걸려 두 풀이를 비교하지 못했습니다</translation>
    </message>
    <message>
        <source>the size line promises {height} {height:row|rows} of {width} {width:cell|cells}, but there {n:is|are} {n} of {found}</source>
        <translation>크기 줄에는 {width}칸씩 {height}행이라고 되어 있지만 {found}칸씩 {n}행이 있습니다</translation>
    </message>
    <message>
        <source>the size line promises {height} {height:row|rows}, but there {n:is|are} {n}</source>
        <translation>크기 줄에는 {height}행이라고 되어 있지만 {n}행이 있습니다</translation>
    </message>
    <message>
        <source>the state is the same as after “{moves}”, but {place} looks different. A state must hold all that changes, and a Step must tell it</source>
        <translation>상태는 “{moves}” 뒤와 같은데 {place}의 모습이 다릅니다. 바뀌는 것은 모두 상태에 담고 Step에도 적어야 합니다</translation>
    </message>
    <message>
        <source>the system reports: {cause}</source>
        <translation>시스템 오류: {cause}</translation>
    </message>
    <message>
        <source>there are more YAML values in one place than the limit of {n:,}</source>
        <translation>한곳의 YAML 값이 한도인 {n:,}개보다 많습니다</translation>
    </message>
    <message>
        <source>there are more levels than the limit of {n:,}</source>
        <translation>레벨이 한도인 {n:,}개보다 많습니다</translation>
    </message>
    <message>
        <source>there are no moves in the text, and no answer</source>
        <translation>답이나 이동 순서를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>there is already a puzzle type named {name}</source>
        <translation>같은 이름의 퍼즐이 이미 있습니다: {name}</translation>
    </message>
    <message>
        <source>there is no board in the text</source>
        <translation>보드를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>there is no board in this code&apos;s strings, arrays or comments</source>
        <translation>코드의 문자열, 배열, 주석에서 보드를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>there is no board: the text is empty</source>
        <translation>내용이 비어 있습니다</translation>
    </message>
    <message>
        <source>there is no level in the file, only comments</source>
        <translation>파일에 주석만 있고 레벨이 없습니다</translation>
    </message>
    <message>
        <source>there is no level: the file has neither &apos;levels:&apos; nor &apos;grid:&apos;</source>
        <translation>파일에 &apos;levels:&apos;도 &apos;grid:&apos;도 없어 레벨이 없습니다</translation>
    </message>
    <message>
        <source>there is no room for {pieces} {pieces:piece|pieces} in {n} free {n:cell|cells}</source>
        <translation>빈칸 {n}개에 말 {pieces}개를 놓을 수 없습니다</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>파일을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>these rows were taken for a part of the code; if they are a board, copy them out by themselves</source>
        <translation>이 행들은 코드의 일부로 보고 건너뛰었습니다. 보드라면 그 부분만 따로 복사하세요</translation>
    </message>
    <message>
        <source>this gives no name for a file; use letters or digits</source>
        <translation>파일 이름으로 쓸 수 없습니다. 글자나 숫자를 넣으세요</translation>
    </message>
    <message>
        <source>this grid is outside the list of levels; check its indentation</source>
        <translation>이 격자는 레벨 목록 밖에 있습니다. 들여쓰기를 확인하세요</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>this is no pack: it has no &apos;levels:&apos;</source>
        <translation>&apos;levels:&apos;가 없어 팩이 아닙니다</translation>
    </message>
    <message>
        <source>this is not a text file in a known encoding; save it as UTF-8</source>
        <translation>알려진 인코딩의 텍스트 파일이 아닙니다. UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>this is not valid YAML</source>
        <translation>올바른 YAML이 아닙니다</translation>
    </message>
    <message>
        <source>this is not valid YAML: {problem}</source>
        <translation>올바른 YAML이 아닙니다: {problem}</translation>
    </message>
    <message>
        <source>this level has no &apos;grid:&apos;</source>
        <translation>이 레벨에는 &apos;grid:&apos;가 없습니다</translation>
    </message>
    <message>
        <source>this line does not fit the ones above; check its indentation and its quotes</source>
        <translation>이 줄은 위의 줄들과 맞지 않습니다. 들여쓰기와 따옴표를 확인하세요</translation>
    </message>
    <message>
        <source>this line is a Markdown fence; remove it, and the one that goes with it</source>
        <translation>이 줄은 마크다운 코드 블록 표시입니다. 짝이 되는 줄과 함께 지우세요</translation>
    </message>
    <message>
        <source>this line is longer than any board within the limit of {n}×{n}</source>
        <translation>이 줄은 한도인 {n}×{n} 보드의 어떤 행보다도 깁니다</translation>
    </message>
    <message>
        <source>this line is not &apos;key: value&apos;; check its indentation and its colon</source>
        <translation>이 줄은 &apos;키: 값&apos; 꼴이 아닙니다. 들여쓰기와 콜론(:)을 확인하세요</translation>
    </message>
    <message>
        <source>this line marks a merge conflict that is not resolved</source>
        <translation>이 줄은 해결되지 않은 병합 충돌 표시입니다</translation>
    </message>
    <message>
        <source>this line stands between the rows of a board; move it above or below them</source>
        <translation>이 줄이 보드의 행 사이에 끼어 있습니다. 보드 위나 아래로 옮기세요</translation>
    </message>
    <message>
        <source>this pack comes with Tiltfin; save a copy under another name</source>
        <translation>Tiltfin의 기본 팩입니다. 다른 이름으로 사본을 저장하세요</translation>
    </message>
    <message>
        <source>this pack has format {found}, from a newer Tiltfin; this one reads format {known}</source>
        <translation>새 버전의 Tiltfin에서 만든 팩(형식 {found})입니다. 이 버전은 형식 {known}만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>this row has {n} {n:cell|cells}, not {width}</source>
        <translation>이 행은 {width}칸이어야 하는데 {n}칸입니다</translation>
    </message>
    <message>
        <source>this row is empty</source>
        <translation>이 행은 비어 있습니다</translation>
    </message>
    <message>
        <source>this row is empty, or YAML takes it for a comment; put it in quotes</source>
        <translation>이 행은 비어 있거나 YAML이 주석으로 봅니다. 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>this text has half of a character, U+{code:04X}</source>
        <translation>이 텍스트에 깨진 문자(U+{code:04X})가 있습니다</translation>
    </message>
    <message>
        <source>two pieces are in {place}, and the game goes on. One of them must be gone</source>
        <translation>{place}에 말이 둘 있는데 게임이 계속됩니다. 하나는 gone에 넣어야 합니다</translation>
    </message>
    <message>
        <source>two tiles have the symbol {symbol}</source>
        <translation>두 타일의 기호가 같습니다: {symbol}</translation>
    </message>
    <message>
        <source>unknown kind {kind!r}; the kinds are {kinds}</source>
        <translation>알 수 없는 퍼즐입니다: {kind!r}. 쓸 수 있는 퍼즐: {kinds}</translation>
    </message>
    <message>
        <source>write &apos;grid: |&apos; and indent the rows below it; without the | YAML joins the rows, and takes those that start with # for comments</source>
        <translation>&apos;grid: |&apos;라고 쓰고 그 아래 행들을 들여쓰세요. |가 없으면 YAML이 행을 이어 붙이고 #으로 시작하는 행을 주석으로 봅니다</translation>
    </message>
    <message>
        <source>write it as {form}</source>
        <translation>이렇게 쓰세요: {form}</translation>
    </message>
    <message>
        <source>your run</source>
        <translation>내 풀이</translation>
    </message>
    <message>
        <source>{cell!r} in column {column} is no symbol: that is one visible character</source>
        <translation>{column}열의 {cell!r}: 기호는 눈에 보이는 문자 하나여야 합니다</translation>
    </message>
    <message>
        <source>{cell!r} in column {column} is not a {kind} symbol; did you mean {meant} ({tile})?</source>
        <translation>{column}열의 {cell!r} 문자는 {kind} 기호가 아닙니다. 혹시 {meant}({tile})인가요?</translation>
    </message>
    <message>
        <source>{cell!r} in column {column} is not a {kind} symbol; those are {symbols}</source>
        <translation>{column}열의 {cell!r} 문자는 {kind} 기호가 아닙니다. 쓸 수 있는 기호: {symbols}</translation>
    </message>
    <message>
        <source>{colour!r} is no colour; write one such as gold or #f2b632</source>
        <translation>알 수 없는 색입니다: {colour!r}. gold나 #f2b632처럼 쓰세요</translation>
    </message>
    <message>
        <source>{done:,} of {total:,}</source>
        <translation>{total:,}개 중 {done:,}개</translation>
    </message>
    <message>
        <source>{done} / {total} s</source>
        <translation>{done} / {total}초</translation>
    </message>
    <message>
        <source>{done} s</source>
        <translation>{done}초</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file} {line:번째} 줄: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{found!r} is not read as the key {key!r}; check the quotes and the colon, and remove any // or /* comment</source>
        <translation>{found!r} 부분이 {key!r} 키로 읽히지 않습니다. 따옴표와 콜론을 확인하고 //나 /* 주석은 지우세요</translation>
    </message>
    <message>
        <source>{game} has no method {names}</source>
        <translation>{game}에 메서드가 없습니다: {names}</translation>
    </message>
    <message>
        <source>{gems}, {drops}</source>
        <translation>{gems}, {drops}</translation>
    </message>
    <message>
        <source>{key!r} appears twice, first on line {line}; is a dash missing before a level?</source>
        <translation>{key!r} 키가 두 번 나옵니다(처음은 {line:번째} 줄). 레벨 앞에 대시(-)가 빠지지 않았나요?</translation>
    </message>
    <message>
        <source>{key!r} must be text; put it in quotes</source>
        <translation>{key!r} 값은 텍스트여야 합니다. 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>{kind} has no map of positions to measure.</source>
        <translation>{kind} 레벨은 상태 지도가 없어 측정할 수 없습니다.</translation>
    </message>
    <message>
        <source>{kind} has no tile for {symbols}. Paint over these cells, or add the tiles to its file.</source>
        <translation>{kind}에는 {symbols} 타일이 없습니다. 표시된 칸을 덧칠하거나 퍼즐 규칙 파일에 타일을 추가하세요.</translation>
    </message>
    <message>
        <source>{kind} is a built-in puzzle type; give the file another name</source>
        <translation>기본 퍼즐과 이름이 같습니다({kind}). 파일 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least}~{most}</translation>
    </message>
    <message>
        <source>{length}, not proved</source>
        <translation>{length} (미증명)</translation>
    </message>
    <message>
        <source>{length}, over the limit</source>
        <translation>{length}, 제한 초과</translation>
    </message>
    <message>
        <source>{length}, over {limit}</source>
        <translation>{length}, 제한({limit}) 초과</translation>
    </message>
    <message>
        <source>{loss} {why}</source>
        <translation>{loss} {why}</translation>
    </message>
    <message>
        <source>{made} from the start, {n} to go.</source>
        <translation>시작에서 {made}수, 클리어까지 {n}수.</translation>
    </message>
    <message>
        <source>{medal}. {praise}</source>
        <translation>{medal}! {praise}</translation>
    </message>
    <message>
        <source>{method} gives another result when it is asked again. It may depend only on the state and on what start kept in self, and may change neither</source>
        <translation>{method}의 결과가 부를 때마다 다릅니다. 상태와 start에서 self에 둔 값만 쓸 수 있고, 어느 쪽도 바꾸면 안 됩니다</translation>
    </message>
    <message>
        <source>{method} gives no state</source>
        <translation>{method}에서 상태를 돌려주지 않습니다</translation>
    </message>
    <message>
        <source>{method} returned {value}, and must return one of: {wanted}</source>
        <translation>{method}의 반환값이 {value}입니다. 다음 중 하나여야 합니다: {wanted}</translation>
    </message>
    <message>
        <source>{n:,} dead {n:end|ends}</source>
        <translation>막다른 길 {n:,}개</translation>
    </message>
    <message>
        <source>{n:,} {n:position|positions} can be reached.</source>
        <translation>가능한 상태는 {n:,}개입니다.</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} 사본</translation>
    </message>
    <message>
        <source>{nothing}; if the rows at line {line} are one, copy them out by themselves</source>
        <translation>{nothing}. {line:번째} 줄의 행들이 보드라면 그 부분만 따로 복사해 넣으세요</translation>
    </message>
    <message>
        <source>{n} fish are equally near, and it is the topmost.</source>
        <translation>같은 거리의 {n}마리 중 가장 위에 있습니다.</translation>
    </message>
    <message>
        <source>{n} fish are equally near, and of the topmost ones it is the leftmost.</source>
        <translation>같은 거리의 {n}마리 중 가장 위, 그중에서도 가장 왼쪽에 있습니다.</translation>
    </message>
    <message>
        <source>{n} one-cell {n:repair makes|repairs make} it solvable.</source>
        <translation>한 칸만 고쳐서 풀리게 하는 방법이 {n}가지 있습니다.</translation>
    </message>
    <message>
        <source>{n} reds drop</source>
        <translation>빨간 구슬 {n}개 빠짐</translation>
    </message>
    <message>
        <source>{n} {n:board was|boards were} left out.</source>
        <translation>보드 {n}개는 읽지 못해 제외했습니다.</translation>
    </message>
    <message>
        <source>{n} {n:fish is|fish are} too big to eat.</source>
        <translation>{n}마리는 너무 커서 먹지 못합니다.</translation>
    </message>
    <message>
        <source>{n} {n:fish is|fish are} walled in by bigger ones.</source>
        <translation>{n}마리는 더 큰 물고기에 둘러싸여 있습니다.</translation>
    </message>
    <message>
        <source>{n} {n:is|are} still to be won.</source>
        <translation>아직 {n}개 남았습니다.</translation>
    </message>
    <message>
        <source>{n} {n:meal|meals}, ending at size {size}.</source>
        <translation>{n}마리를 먹고, 최종 크기는 {size}입니다.</translation>
    </message>
    <message>
        <source>{n} {n:move|moves}</source>
        <translation>{n}수</translation>
    </message>
    <message>
        <source>{n} {n:piece was|pieces were} cut off or covered: {names}. Undo takes this back.</source>
        <translation>말 {n}개가 잘리거나 덮였습니다: {names}. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>{n} {n:piece|pieces} will be cut off.</source>
        <translation>말 {n}개가 잘려 나갑니다.</translation>
    </message>
    <message>
        <source>{n} {n:second|seconds}</source>
        <translation>{n}초</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}, {last}</translation>
    </message>
    <message>
        <source>{other} is a puzzle type of the same name</source>
        <translation>같은 이름의 퍼즐이 있습니다: {other}</translation>
    </message>
    <message>
        <source>{par}, not proved</source>
        <translation>{par} (미증명)</translation>
    </message>
    <message>
        <source>{some}, {last:lower}</source>
        <translation>{some}, {last}</translation>
    </message>
    <message>
        <source>{symbol!r} at {place} is not a {kind} symbol</source>
        <translation>{place}의 {symbol!r} 문자는 {kind} 기호가 아닙니다</translation>
    </message>
    <message>
        <source>{symbol!r} is not a {kind} symbol</source>
        <translation>{symbol!r} 문자는 {kind} 기호가 아닙니다</translation>
    </message>
    <message>
        <source>{tile} names a tile that is not listed</source>
        <translation>{tile} 타일이 tiles에 없는 타일을 가리킵니다</translation>
    </message>
    <message>
        <source>{tile} needs one tile for each of U, D, L, R</source>
        <translation>{tile} 타일은 U, D, L, R 방향마다 하나씩 있어야 합니다</translation>
    </message>
    <message>
        <source>{tile}: {n}, and a level needs {least}.</source>
        <translation>{tile}: {n}개뿐인데 {least}개는 있어야 합니다.</translation>
    </message>
    <message>
        <source>{tile}: {n}, and the limit is {most}.</source>
        <translation>{tile}: {n}개인데 {most}개까지만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{trap}: {moves}</source>
        <translation>{trap}: {moves}</translation>
    </message>
    <message>
        <source>{verdict} This hunt parts from it sooner, at meal {n}, where either choice is as good.</source>
        <translation>{verdict} 이 사냥은 그보다 앞선 {n:번째} 먹이에서 갈리는데, 거기서는 어느 쪽을 골라도 손해가 없습니다.</translation>
    </message>
    <message>
        <source>{who:capital} can get here</source>
        <translation>{who}이 갈 수 있는 칸</translation>
    </message>
    <message>
        <source>{who:capital} can get to at least {n:,} {n:cell|cells}.</source>
        <translation>{who}이 갈 수 있는 칸은 적어도 {n:,}개입니다.</translation>
    </message>
    <message>
        <source>{who:capital} can get to {n:,} {n:cell|cells}.</source>
        <translation>{who}이 갈 수 있는 칸은 {n:,}개입니다.</translation>
    </message>
    <message>
        <source>{won} of {n} {n:level|levels} won</source>
        <translation>레벨 {n}개 중 {won}개 클리어</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}” 파일이 이미 있습니다. 덮어쓸까요?</translation>
    </message>
    <message>
        <source>“{name}” changed on disk and was reloaded.</source>
        <translation>“{name}” 파일이 다른 곳에서 수정되어 다시 불러왔습니다.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>“{name}” 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}” 파일을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” has been changed by somebody else since you opened it.</source>
        <translation>“{name}” 파일이 열려 있는 동안 다른 곳에서 수정되었습니다.</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk, and cannot be read.</source>
        <translation>“{name}” 파일이 다른 곳에서 수정되었는데 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk, and was not reloaded.</source>
        <translation>“{name}” 파일이 다른 곳에서 수정되었지만 다시 불러오지 않았습니다.</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk, and you have unsaved edits.</source>
        <translation>“{name}” 파일이 다른 곳에서 수정되었습니다. 이 창에도 저장하지 않은 편집이 있습니다.</translation>
    </message>
    <message>
        <source>“{name}” has {n} {n:board|boards} that cannot be read, and that will be gone once the file is replaced.</source>
        <translation>“{name}” 파일에 읽을 수 없는 보드가 {n}개 있습니다. 파일을 덮어쓰면 그 보드는 사라집니다.</translation>
    </message>
    <message>
        <source>“{name}” is gone from the disk. Save to keep it.</source>
        <translation>“{name}” 파일이 삭제되었거나 옮겨졌습니다. 내용을 남기려면 저장하세요.</translation>
    </message>
    <message>
        <source>“{name}” was read as {encoding}. If its names look wrong, it is in another encoding.</source>
        <translation>“{name}” 파일을 {encoding} 인코딩으로 읽었습니다. 이름이 깨져 보이면 다른 인코딩의 파일입니다.</translation>
    </message>
    <message>
        <source>“{name}”: {cause}</source>
        <translation>“{name}”: {cause}</translation>
    </message>
    <message>
        <source>…and {n:,} more</source>
        <translation>…외 {n:,}개</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(출력 없음)</translation>
    </message>
    <message>
        <source>A board failed. Looking for the cause…</source>
        <translation>반례를 찾았습니다. 원인을 찾는 중…</translation>
    </message>
    <message>
        <source>A box can be pushed, but never pulled. If one gets stuck, take a move back.</source>
        <translation>상자는 밀 수만 있고 당길 수는 없습니다. 상자가 끼이면 한 수 무르세요.</translation>
    </message>
    <message>
        <source>A depth-first search never returns to a position</source>
        <translation>깊이 우선 탐색이 한 번 본 상태를 다시 보지 않습니다</translation>
    </message>
    <message>
        <source>A fish&apos;s size decides only whether it is prey. Go by distance, row and column.</source>
        <translation>물고기의 크기는 먹을 수 있는지만 정합니다. 거리, 행, 열 순서로 고르세요.</translation>
    </message>
    <message>
        <source>A marble drops only if it stops on the hole</source>
        <translation>구멍 위에 멈춘 구슬만 빠진 것으로 처리합니다</translation>
    </message>
    <message>
        <source>A position is the cells of both marbles together. Red may need to stay where it is, or come back, while blue gets somewhere else. Use visited[red row][red column][blue row][blue column].</source>
        <translation>상태는 두 구슬의 위치를 합친 것입니다. 파란 구슬을 옮기는 동안 빨간 구슬이 제자리에 있거나 되돌아와야 할 수 있습니다. visited[빨강 행][빨강 열][파랑 행][파랑 열]을 쓰세요.</translation>
    </message>
    <message>
        <source>A shark of size 10 takes its own 9 for prey</source>
        <translation>크기가 10이 된 상어가 자기 자신인 9를 먹이로 봅니다</translation>
    </message>
    <message>
        <source>A swim round larger fish is longer than the difference of rows and columns. Use the search&apos;s distance, both to choose the fish and to count the time.</source>
        <translation>큰 물고기를 돌아가는 길은 행과 열의 차이보다 깁니다. 물고기를 고를 때도, 시간을 더할 때도 탐색으로 구한 거리를 쓰세요.</translation>
    </message>
    <message>
        <source>A tilt is skipped when a marble stays where it is</source>
        <translation>구슬 하나가 움직이지 않으면 그 기울이기를 건너뜁니다</translation>
    </message>
    <message>
        <source>A tilt that drops both marbles counts as a win</source>
        <translation>두 구슬이 함께 빠져도 클리어로 칩니다</translation>
    </message>
    <message>
        <source>A tilt that moves only one marble, even only blue, can be needed.</source>
        <translation>구슬 하나만, 심지어 파란 구슬만 움직이는 기울이기가 꼭 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>A win counts if it takes 10 tilts or fewer. Tilt on from a position that took 9, but not from one that took 10.</source>
        <translation>10번 이하로 기울여야 클리어입니다. 9번 기울인 상태에서는 더 기울이고, 10번 기울인 상태에서는 멈추세요.</translation>
    </message>
    <message>
        <source>After {n} {n:meal|meals} no prey is in reach.</source>
        <translation>{n}마리를 먹고 나면 닿을 수 있는 먹이가 없습니다.</translation>
    </message>
    <message>
        <source>Among equally near fish, take the smallest row, and then the smallest column.</source>
        <translation>거리가 같으면 행이 가장 작은 것을, 행도 같으면 열이 가장 작은 것을 고르세요.</translation>
    </message>
    <message>
        <source>An 11th tilt is allowed</source>
        <translation>11번째 기울이기까지 허용합니다</translation>
    </message>
    <message>
        <source>Blue drops as red does, and a tilt in which it drops is lost.</source>
        <translation>파란 구슬도 빨간 구슬처럼 구멍에 빠지며, 빠지면 실패입니다.</translation>
    </message>
    <message>
        <source>Blue rolls over the hole</source>
        <translation>파란 구슬이 구멍에 빠지는 경우를 처리하지 않습니다</translation>
    </message>
    <message>
        <source>Board {n:,} failed.</source>
        <translation>{n:번째} 보드에서 틀렸습니다.</translation>
    </message>
    <message>
        <source>Board {n:,} failed. Here is a small one that fails too, of {height}×{width} cells.</source>
        <translation>{n:번째} 보드에서 틀렸습니다. {height}×{width} 크기로 줄인 반례입니다.</translation>
    </message>
    <message>
        <source>Both marbles can stop in one cell</source>
        <translation>두 구슬이 한 칸에 겹쳐서 멈춥니다</translation>
    </message>
    <message>
        <source>Building the program…</source>
        <translation>프로그램을 빌드하는 중…</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>제한 바꾸기</translation>
    </message>
    <message>
        <source>Compare each fish with the shark&apos;s size now, and not with 2.</source>
        <translation>물고기를 2가 아니라 상어의 현재 크기와 비교하세요.</translation>
    </message>
    <message>
        <source>Counterexample for {problem}</source>
        <translation>{problem}번 반례</translation>
    </message>
    <message>
        <source>Crashed with {fault}</source>
        <translation>런타임 에러: {fault}</translation>
    </message>
    <message>
        <source>Distance is measured as Manhattan distance</source>
        <translation>거리를 맨해튼 거리로 잽니다</translation>
    </message>
    <message>
        <source>Each marble has a visited table of its own</source>
        <translation>구슬마다 방문 배열을 따로 씁니다</translation>
    </message>
    <message>
        <source>Eat all that you can, as fast as the rule “nearest fish first” does. A move is a second.</source>
        <translation>“가까운 물고기부터” 규칙보다 늦지 않게, 먹을 수 있는 물고기를 모두 먹으세요. 한 수는 1초입니다.</translation>
    </message>
    <message>
        <source>Eat all that you can, in as few seconds as you can. A move is a second.</source>
        <translation>먹을 수 있는 물고기를 최대한 빨리 모두 먹으세요. 한 수는 1초입니다.</translation>
    </message>
    <message>
        <source>Eat all the fish that you can, as fast as you can. Each move takes a second. The nearest fish is not always the best. Match the par for gold.</source>
        <translation>먹을 수 있는 물고기를 최대한 빨리 모두 먹으세요. 한 수는 1초입니다. 가장 가까운 물고기가 늘 정답은 아닙니다. 목표 기록을 달성하면 금메달!</translation>
    </message>
    <message>
        <source>Eat every fish that is smaller than the shark. Left to itself, it follows the rule “nearest fish first”. Match its time.</source>
        <translation>상어보다 작은 물고기를 모두 먹으세요. 그냥 두면 상어는 “가까운 물고기부터” 규칙을 따릅니다. 그 시간 안에 끝내 보세요.</translation>
    </message>
    <message>
        <source>Every distance comes out as the Manhattan distance. The shark must swim round larger fish, so measure with a breadth-first search that does not enter their cells.</source>
        <translation>모든 거리가 맨해튼 거리로 나옵니다. 상어는 큰 물고기를 돌아가야 하므로, 그 칸에 들어가지 않는 너비 우선 탐색으로 거리를 재세요.</translation>
    </message>
    <message>
        <source>Filter levels by name, hint or status</source>
        <translation>이름, 힌트, 결과로 레벨 검색</translation>
    </message>
    <message>
        <source>Fish of the shark&apos;s own size block the way</source>
        <translation>크기가 같은 물고기를 지나가지 못합니다</translation>
    </message>
    <message>
        <source>Here the program gets stuck.</source>
        <translation>프로그램은 여기서 더 나아가지 못합니다.</translation>
    </message>
    <message>
        <source>How many solutions are there, and where are the traps and dead ends?</source>
        <translation>풀이는 몇 가지이고, 함정과 막다른 길은 어디에 있을까요?</translation>
    </message>
    <message>
        <source>Intended has a shortcut</source>
        <translation>의도보다 짧은 풀이가 있음</translation>
    </message>
    <message>
        <source>It does not compile as C++17, so it was built as C++{year}. Choose that on the judge too.</source>
        <translation>C++17 표준으로는 컴파일되지 않아 C++{year} 표준으로 빌드했습니다. 백준에서도 이 언어를 고르세요.</translation>
    </message>
    <message>
        <source>It drops as soon as it reaches the hole. Look at every cell on its way.</source>
        <translation>구슬은 구멍에 닿는 순간 빠집니다. 지나가는 칸을 모두 확인하세요.</translation>
    </message>
    <message>
        <source>It may first reach a position by a long way, and then refuse the short one. Search breadth first, or clear the mark on the way back.</source>
        <translation>어떤 상태에 먼 길로 먼저 도착하면 짧은 길을 버리게 됩니다. 너비 우선 탐색을 쓰거나, 돌아올 때 방문 표시를 지우세요.</translation>
    </message>
    <message>
        <source>It takes at least {length}.</source>
        <translation>적어도 {length} 걸립니다.</translation>
    </message>
    <message>
        <source>It takes the shark&apos;s size for {theirs}, not {size}.</source>
        <translation>상어의 크기는 {size}인데 프로그램의 계산으로는 {theirs}입니다.</translation>
    </message>
    <message>
        <source>It then stops at the other, which was about to roll away. Roll the one in front first.</source>
        <translation>그러면 곧 굴러갈 다른 구슬에 막혀 멈춥니다. 앞에 있는 구슬부터 굴리세요.</translation>
    </message>
    <message>
        <source>Keep as Variant</source>
        <translation>변형으로 보관</translation>
    </message>
    <message>
        <source>Keep the letters U, D, L and R in the same order as your table of steps.</source>
        <translation>U, D, L, R 문자의 순서를 방향 배열의 순서와 맞추세요.</translation>
    </message>
    <message>
        <source>Keep the shark&apos;s cell in variables, and leave no 9 on the map.</source>
        <translation>상어의 위치는 변수에 두고, 지도에는 9를 남기지 마세요.</translation>
    </message>
    <message>
        <source>Kept as the spare level “{name}”.</source>
        <translation>예비 레벨로 보관했습니다: “{name}”</translation>
    </message>
    <message>
        <source>Larger fish do not block the way</source>
        <translation>더 큰 물고기를 그냥 지나갑니다</translation>
    </message>
    <message>
        <source>Later Version</source>
        <translation>다음 버전</translation>
    </message>
    <message>
        <source>Left board</source>
        <translation>왼쪽 보드</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>레벨 팩</translation>
    </message>
    <message>
        <source>Lock All Lengths</source>
        <translation>모든 레벨의 길이 잠그기</translation>
    </message>
    <message>
        <source>Lock the Length</source>
        <translation>길이 잠그기</translation>
    </message>
    <message>
        <source>Longest Version</source>
        <translation>풀이가 가장 긴 버전</translation>
    </message>
    <message>
        <source>Marble Escape 2: the fewest tilts</source>
        <translation>구슬 탈출 2: 최소 횟수</translation>
    </message>
    <message>
        <source>Marble Escape 3: with the moves</source>
        <translation>구슬 탈출 3: 방향까지 출력</translation>
    </message>
    <message>
        <source>Marble Escape 4: with no limit</source>
        <translation>구슬 탈출 4: 횟수 제한 없음</translation>
    </message>
    <message>
        <source>Marble Escape: 1 or 0</source>
        <translation>구슬 탈출: 1 또는 0</translation>
    </message>
    <message>
        <source>Meal {number} is at {place}, {n} {n:second|seconds} away.</source>
        <translation>{number:번째} 먹이는 {n}초 거리인 {place}에 있습니다.</translation>
    </message>
    <message>
        <source>More than {n} MiB of output</source>
        <translation>출력 초과: {n} MiB를 넘었습니다</translation>
    </message>
    <message>
        <source>Moved “{tile}” to {place}. The level now takes {length}.</source>
        <translation>“{tile}” 말을 {place}로 옮겼습니다. 이제 답은 {length}입니다.</translation>
    </message>
    <message>
        <source>No answer was printed</source>
        <translation>답을 출력하지 않았습니다</translation>
    </message>
    <message>
        <source>No answer within {n} seconds</source>
        <translation>시간 초과: {n}초 안에 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>No failure in {n:,} {n:board|boards}</source>
        <translation>보드 {n:,}개에서 반례를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>No order of the four directions always finds the topmost, leftmost fish first. Collect all prey at the least distance, and then compare rows and columns.</source>
        <translation>네 방향을 어떤 순서로 탐색해도 가장 위, 가장 왼쪽의 물고기를 늘 먼저 만나지는 못합니다. 최단 거리의 먹이를 모두 모은 뒤 행과 열을 비교하세요.</translation>
    </message>
    <message>
        <source>No single edit with “{tile}” gives a longer level that is solved.</source>
        <translation>“{tile}” 타일로 한 칸만 바꿔서는 더 길면서 풀리는 레벨이 되지 않습니다.</translation>
    </message>
    <message>
        <source>No tilts drop red without blue.</source>
        <translation>어떻게 기울여도 빨간 구슬만 빼낼 수는 없습니다.</translation>
    </message>
    <message>
        <source>Node.js, from nodejs.org</source>
        <translation>Node.js (nodejs.org에서 받을 수 있음)</translation>
    </message>
    <message>
        <source>Nothing is printed when there is no win</source>
        <translation>클리어할 수 없을 때 아무것도 출력하지 않습니다</translation>
    </message>
    <message>
        <source>Only a smaller fish is prey. One of the same size is passed, and stays.</source>
        <translation>더 작은 물고기만 먹을 수 있습니다. 크기가 같은 물고기는 지나갈 뿐, 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Other tilts are given up when blue drops</source>
        <translation>파란 구슬이 빠지면 다른 방향까지 포기합니다</translation>
    </message>
    <message>
        <source>Pass over a fish that cannot be reached. The hunt ends when the search finds no prey, even if some is left on the map.</source>
        <translation>닿을 수 없는 물고기는 건너뛰세요. 지도에 먹이가 남아 있어도, 탐색으로 찾은 먹이가 없으면 사냥은 끝납니다.</translation>
    </message>
    <message>
        <source>Print {answer} whenever the search ends without a win, also when its queue runs empty.</source>
        <translation>큐가 비는 경우를 포함해, 클리어하지 못하고 탐색이 끝나면 항상 {answer}을 출력하세요.</translation>
    </message>
    <message>
        <source>Python 3, from python.org</source>
        <translation>Python 3 (python.org에서 받을 수 있음)</translation>
    </message>
    <message>
        <source>Red leaves the board as it drops, so blue can follow it into the hole, and that loses. Roll both marbles to the end, and look at blue first.</source>
        <translation>빨간 구슬은 빠지면 보드에서 사라지므로 파란 구슬이 뒤따라 빠질 수 있고, 그러면 실패입니다. 두 구슬을 끝까지 굴린 뒤 파란 구슬부터 확인하세요.</translation>
    </message>
    <message>
        <source>Restore Version {n}</source>
        <translation>버전 {n} 복원</translation>
    </message>
    <message>
        <source>Restore this version to paint on it, or press Esc to go back.</source>
        <translation>이 버전에 칠하려면 먼저 복원하세요. Esc를 누르면 돌아갑니다.</translation>
    </message>
    <message>
        <source>Reverse the list after you trace it back from the win.</source>
        <translation>클리어한 상태에서 역추적한 뒤에는 순서를 뒤집으세요.</translation>
    </message>
    <message>
        <source>Right board</source>
        <translation>오른쪽 보드</translation>
    </message>
    <message>
        <source>Saved and solved, but never played or exported</source>
        <translation>저장하고 풀기는 하지만, 플레이와 내보내기에서는 빠집니다</translation>
    </message>
    <message>
        <source>Seconds to search</source>
        <translation>찾는 시간(초)</translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation>제한 설정</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Shown from the start</source>
        <translation>처음부터 표시</translation>
    </message>
    <message>
        <source>Shrinking the board…</source>
        <translation>반례를 줄이는 중…</translation>
    </message>
    <message>
        <source>Smaller fish are preferred</source>
        <translation>거리나 위치보다 크기가 작은 물고기를 먼저 고릅니다</translation>
    </message>
    <message>
        <source>Solution {n:,} / {total:,}</source>
        <translation>풀이 {n:,} / {total:,}</translation>
    </message>
    <message>
        <source>Solutions not counted</source>
        <translation>풀이 수 모름</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>태국어</translation>
    </message>
    <message>
        <source>That is no proof that it is right.</source>
        <translation>다만 프로그램이 맞다는 보장은 아닙니다.</translation>
    </message>
    <message>
        <source>That loses only the one tilt. Go on to the next: continue, not break or return.</source>
        <translation>실패한 것은 그 방향뿐입니다. break나 return이 아니라 continue로 다음 방향을 보세요.</translation>
    </message>
    <message>
        <source>The 10th tilt is never tried</source>
        <translation>열 번째 기울이기를 시도하지 않습니다</translation>
    </message>
    <message>
        <source>The 9 is left on the map</source>
        <translation>지도에 9가 남아 있습니다</translation>
    </message>
    <message>
        <source>The R and the B are left on the map</source>
        <translation>지도에 R과 B가 남아 있습니다</translation>
    </message>
    <message>
        <source>The best edit is to move “{tile}” to {place}: {length}.</source>
        <translation>“{tile}” 말을 {place}로 옮기면 {length}로 가장 길어집니다.</translation>
    </message>
    <message>
        <source>The best edit is to paint “{tile}” at {place}: {length}.</source>
        <translation>{place}에 “{tile}” 타일을 칠하면 {length}로 가장 길어집니다.</translation>
    </message>
    <message>
        <source>The boards are the same.</source>
        <translation>두 보드가 같습니다.</translation>
    </message>
    <message>
        <source>The class {name} was run. The judge needs it to be named Main, and in no package.</source>
        <translation>{name} 클래스를 실행했습니다. 백준에서는 클래스 이름이 Main이어야 하고 package 선언이 없어야 합니다.</translation>
    </message>
    <message>
        <source>The count of tilts is off by one</source>
        <translation>기울인 횟수가 1만큼 어긋납니다</translation>
    </message>
    <message>
        <source>The file will be saved as UTF-8, because in {codec} its text would be misread.</source>
        <translation>{codec} 인코딩으로는 글자가 잘못 읽히므로 파일을 UTF-8로 저장합니다.</translation>
    </message>
    <message>
        <source>The fish that the rule takes, at no cost</source>
        <translation>규칙대로 먹는 물고기 (손해 없음)</translation>
    </message>
    <message>
        <source>The hunt stops when some prey is blocked</source>
        <translation>막혀 있는 먹이가 있으면 사냥을 끝내 버립니다</translation>
    </message>
    <message>
        <source>The limit of 10 tilts is missing</source>
        <translation>10번 제한이 빠져 있습니다</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>풀이가 가장 긴 버전</translation>
    </message>
    <message>
        <source>The marbles&apos; first cells act as walls. Make them floor as you read them.</source>
        <translation>구슬이 처음 있던 칸이 벽처럼 작용합니다. 입력을 읽을 때 빈칸으로 바꾸세요.</translation>
    </message>
    <message>
        <source>The moves are printed from last to first</source>
        <translation>방향을 거꾸로 된 순서로 출력합니다</translation>
    </message>
    <message>
        <source>The moves have the wrong letters</source>
        <translation>방향을 나타내는 문자가 뒤바뀌었습니다</translation>
    </message>
    <message>
        <source>The present board</source>
        <translation>현재 보드</translation>
    </message>
    <message>
        <source>The program does not always answer this board in the same way. Look for a variable with no first value, or an index out of bounds.</source>
        <translation>같은 보드에서도 실행할 때마다 답이 달라집니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스를 찾아보세요.</translation>
    </message>
    <message>
        <source>The program ends the hunt here.</source>
        <translation>프로그램은 여기서 사냥을 끝냅니다.</translation>
    </message>
    <message>
        <source>The program gets tilt {n}, {move:lower}, wrong.</source>
        <translation>프로그램은 {n:번째} 기울이기({move})를 잘못 계산합니다.</translation>
    </message>
    <message>
        <source>The program goes to {place}, and counts {n} {n:second|seconds}.</source>
        <translation>내 프로그램은 {n}초를 들여 {place}로 갑니다.</translation>
    </message>
    <message>
        <source>The program hangs or crashes when some prey is blocked</source>
        <translation>막혀 있는 먹이가 있으면 끝나지 않거나 오류가 납니다</translation>
    </message>
    <message>
        <source>The program needs a first meal</source>
        <translation>먹이가 하나도 없는 경우를 처리하지 못합니다</translation>
    </message>
    <message>
        <source>The program prints more than the answer. Tiltfin goes by the end of the output, but the judge will not: remove prompts and debug lines.</source>
        <translation>답 말고 다른 것도 출력합니다. Tiltfin은 출력의 끝부분만 보지만 백준은 그렇지 않으니, 안내 문구와 디버그 출력을 지우세요.</translation>
    </message>
    <message>
        <source>The program runs on this computer with your rights. Its time, output and memory are limited, but this is no sandbox: run only code that you trust.</source>
        <translation>프로그램은 이 컴퓨터에서 내 권한으로 실행됩니다. 시간, 출력, 메모리는 제한하지만 샌드박스는 아니므로 믿을 수 있는 코드만 실행하세요.</translation>
    </message>
    <message>
        <source>The program was read as {encoding}.</source>
        <translation>프로그램을 {encoding} 인코딩으로 읽었습니다.</translation>
    </message>
    <message>
        <source>The same marble always rolls first</source>
        <translation>언제나 같은 구슬을 먼저 굴립니다</translation>
    </message>
    <message>
        <source>The search stops after 10 tilts</source>
        <translation>10번 기울이고 나면 탐색을 멈춥니다</translation>
    </message>
    <message>
        <source>The shark cannot eat such a fish, but it can swim through its cell.</source>
        <translation>크기가 같은 물고기는 먹을 수 없지만 그 칸을 지나갈 수는 있습니다.</translation>
    </message>
    <message>
        <source>The shark eats fish of its own size</source>
        <translation>크기가 같은 물고기도 먹습니다</translation>
    </message>
    <message>
        <source>The shark grows by one when it has eaten as many fish as its size. Then count from 0 again.</source>
        <translation>자기 크기만큼의 물고기를 먹으면 크기가 1 커집니다. 그런 다음 먹은 수를 0부터 다시 세세요.</translation>
    </message>
    <message>
        <source>The shark grows too late, or never</source>
        <translation>상어가 너무 늦게 커지거나 커지지 않습니다</translation>
    </message>
    <message>
        <source>The shark grows too soon</source>
        <translation>상어가 너무 일찍 커집니다</translation>
    </message>
    <message>
        <source>The shark starts at size 2 and swims one cell a move, which takes a second. It eats smaller fish, passes fish of its own size, and is blocked by larger ones. After as many meals as its size, it grows by one.
Left to itself it follows one rule: it heads for the edible fish that is nearest by swimming distance. Among equally near ones it takes the topmost, then the leftmost.
When no edible fish is in reach it calls its mother. The answer is the time of its last meal. When you steer, try to match or beat that time.</source>
        <translation>상어는 크기 2로 시작해 한 수에 한 칸씩 헤엄치며, 한 수는 1초입니다. 자기보다 작은 물고기는 먹고, 크기가 같으면 지나가고, 더 크면 막힙니다. 자기 크기와 같은 수의 물고기를 먹을 때마다 크기가 1 커집니다.
그냥 두면 상어는 규칙 하나를 따릅니다. 먹을 수 있는 물고기 중 가장 가까운 것을 먹으러 갑니다. 거리가 같으면 가장 위, 그래도 같으면 가장 왼쪽 물고기를 고릅니다.
더 먹을 물고기가 없으면 엄마 상어를 부릅니다. 그때까지 걸린 시간이 답입니다. 직접 플레이할 때는 그 시간 안에 끝내 보세요.</translation>
    </message>
    <message>
        <source>The shark starts at size 2 and swims one cell a move, which takes a second. It eats smaller fish, passes fish of its own size, and is blocked by larger ones. After as many meals as its size, it grows by one.
You steer, and the nearest fish is not always the best. You win when no edible fish is in reach.
The answer is the fewest seconds. With a limit, a win must come within it.</source>
        <translation>상어는 크기 2로 시작해 한 수에 한 칸씩 헤엄치며, 한 수는 1초입니다. 자기보다 작은 물고기는 먹고, 크기가 같으면 지나가고, 더 크면 막힙니다. 자기 크기와 같은 수의 물고기를 먹을 때마다 크기가 1 커집니다.
상어를 직접 움직이세요. 가장 가까운 물고기가 늘 최선은 아닙니다. 더 먹을 물고기가 없으면 클리어입니다.
답은 최단 시간입니다. 시간 제한이 있으면 그 안에 클리어해야 합니다.</translation>
    </message>
    <message>
        <source>The shark&apos;s first cell acts as a fish of size 9: it blocks a small shark, and feeds one of size 10. Set that cell to 0 as you read it.</source>
        <translation>상어가 출발한 칸이 크기 9인 물고기처럼 작용해, 작은 상어는 막히고 크기 10인 상어는 그것을 먹습니다. 입력을 읽을 때 그 칸을 0으로 바꾸세요.</translation>
    </message>
    <message>
        <source>The shortest win takes {n} {n:tilt|tilts}. This is its last.</source>
        <translation>최단 풀이는 {n}번 기울입니다. 그중 마지막 기울이기입니다.</translation>
    </message>
    <message>
        <source>The solutions, dead ends and traps in words</source>
        <translation>풀이, 막다른 길, 함정을 글로 보기</translation>
    </message>
    <message>
        <source>The start is 0 tilts, and the tilt that drops red counts.</source>
        <translation>처음 상태는 0번이고, 빨간 구슬을 빼내는 기울이기도 횟수에 들어갑니다.</translation>
    </message>
    <message>
        <source>The wrong thing is printed when there is no win</source>
        <translation>클리어할 수 없을 때 엉뚱한 값을 출력합니다</translation>
    </message>
    <message>
        <source>There may be no prey in reach from the start. Then the answer is 0.</source>
        <translation>처음부터 닿을 수 있는 먹이가 없을 수도 있습니다. 그때 답은 0입니다.</translation>
    </message>
    <message>
        <source>These levels have a card, but no proved solution:</source>
        <translation>다음 레벨은 카드는 있지만 증명된 풀이가 없습니다:</translation>
    </message>
    <message>
        <source>This level is too big to prove for the map. It takes at most {length}.</source>
        <translation>이 레벨은 너무 커서 지도에서는 증명할 수 없습니다. 답은 {length} 이하입니다.</translation>
    </message>
    <message>
        <source>This problem has no limit. Search until no new position is left.</source>
        <translation>이 문제에는 횟수 제한이 없습니다. 새로운 상태가 없을 때까지 탐색하세요.</translation>
    </message>
    <message>
        <source>Ties are broken by the order of the search</source>
        <translation>거리가 같을 때 탐색 순서대로 고릅니다</translation>
    </message>
    <message>
        <source>Ties go to the leftmost fish before the topmost</source>
        <translation>거리가 같을 때 위쪽보다 왼쪽을 먼저 봅니다</translation>
    </message>
    <message>
        <source>Tilt the board to roll red into the hole, and keep blue out of it.</source>
        <translation>보드를 기울여 빨간 구슬만 구멍에 넣으세요. 파란 구슬은 빠뜨리면 안 됩니다.</translation>
    </message>
    <message>
        <source>Tilt {n}, {move:lower}, drops blue, and so loses.</source>
        <translation>{n:번째} 기울이기({move})에서는 파란 구슬이 빠지므로 실패입니다.</translation>
    </message>
    <message>
        <source>Tilt {n}, {move:lower}, is part of the shortest win, and the program passes it over.</source>
        <translation>최단 풀이에 필요한 {n:번째} 기울이기({move})를 프로그램이 건너뜁니다.</translation>
    </message>
    <message>
        <source>Too late to win</source>
        <translation>남은 수가 모자랍니다</translation>
    </message>
    <message>
        <source>Traditional Chinese, Big5</source>
        <translation>중국어 번체, Big5</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>튀르키예어</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>유니코드</translation>
    </message>
    <message>
        <source>Unlock the Length</source>
        <translation>길이 잠금 풀기</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Version {n}</source>
        <translation>버전 {n}</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>베트남어</translation>
    </message>
    <message>
        <source>Visited positions are keyed by the red marble alone</source>
        <translation>방문 여부를 빨간 구슬의 위치만으로 판단합니다</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>서유럽어</translation>
    </message>
    <message>
        <source>What blocks the shark does not change as it grows</source>
        <translation>상어가 커져도 지나갈 수 있는 칸이 그대로입니다</translation>
    </message>
    <message>
        <source>What misleads the program</source>
        <translation>실수의 원인이 되는 칸</translation>
    </message>
    <message>
        <source>What would moving this piece, “{tile}”, to each cell do to the answer?</source>
        <translation>이 말(“{tile}”)을 각 칸으로 옮기면 답이 어떻게 달라질까요?</translation>
    </message>
    <message>
        <source>What would painting “{tile}” on each cell do to the answer?</source>
        <translation>각 칸에 “{tile}” 타일을 칠하면 답이 어떻게 달라질까요?</translation>
    </message>
    <message>
        <source>When both marbles would stop in one cell, the one that was behind, and so rolled farther, stays one cell back.</source>
        <translation>두 구슬이 한 칸에 멈추게 되면, 뒤에 있어서 더 멀리 구른 구슬이 한 칸 뒤에 섭니다.</translation>
    </message>
    <message>
        <source>When the marbles meet, the wrong one steps back</source>
        <translation>두 구슬이 만났을 때 엉뚱한 구슬을 뒤로 물립니다</translation>
    </message>
    <message>
        <source>Where the marbles really go</source>
        <translation>구슬이 실제로 가는 곳</translation>
    </message>
    <message>
        <source>Where the mistake leads</source>
        <translation>내 프로그램이 가는 곳</translation>
    </message>
    <message>
        <source>Where the rule goes</source>
        <translation>규칙대로 가는 곳</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>XML entities and defaults are not read; write their text out</source>
        <translation>XML 엔티티와 기본값은 읽지 않습니다. 내용을 직접 적으세요</translation>
    </message>
    <message>
        <source>Z brings back your last run.</source>
        <translation>Z를 누르면 이전 풀이가 돌아옵니다.</translation>
    </message>
    <message>
        <source>a JDK, such as OpenJDK</source>
        <translation>OpenJDK 등의 JDK</translation>
    </message>
    <message>
        <source>a Sokoban collection</source>
        <translation>소코반 모음 파일</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>a row must be plain text in an &lt;L&gt; tag, directly inside a &lt;Level&gt;</source>
        <translation>행은 &lt;Level&gt; 바로 안의 &lt;L&gt; 태그에 글자만으로 적어야 합니다</translation>
    </message>
    <message>
        <source>a segmentation fault: an index out of bounds, or endless recursion</source>
        <translation>세그멘테이션 오류(범위를 벗어난 인덱스 또는 끝없는 재귀)</translation>
    </message>
    <message>
        <source>exit status {status}</source>
        <translation>종료 코드 {status}</translation>
    </message>
    <message>
        <source>g++ or clang++ (on Windows, MinGW-w64)</source>
        <translation>g++ 또는 clang++ (Windows에서는 MinGW-w64)</translation>
    </message>
    <message>
        <source>gcc or clang (on Windows, MinGW-w64)</source>
        <translation>gcc 또는 clang (Windows에서는 MinGW-w64)</translation>
    </message>
    <message>
        <source>it does not look like Python, C, C++, Java or JavaScript</source>
        <translation>Python, C, C++, Java, JavaScript 코드로 보이지 않습니다</translation>
    </message>
    <message>
        <source>it is no executable, and no .py, .c, .cpp, .java or .js file</source>
        <translation>실행 파일도 아니고 .py, .c, .cpp, .java, .js 파일도 아닙니다</translation>
    </message>
    <message>
        <source>it is over 1 MiB, which is too large for source code</source>
        <translation>1 MiB가 넘어 소스 코드로 보기에는 너무 큽니다</translation>
    </message>
    <message>
        <source>it is unclear which level this line is about, or whether it is a title; put it right below its board, with Title: in front if it is one</source>
        <translation>이 줄이 어느 레벨에 관한 것인지, 제목인지 아닌지 분명하지 않습니다. 해당 보드 바로 아래에 두고, 제목이라면 앞에 Title:을 붙이세요</translation>
    </message>
    <message>
        <source>judge text</source>
        <translation>백준 입력 형식</translation>
    </message>
    <message>
        <source>no class has a main method</source>
        <translation>main 메서드가 있는 클래스가 없습니다</translation>
    </message>
    <message>
        <source>nothing here can build {language}. Install {tool}, and put it on the PATH</source>
        <translation>{language} 코드를 빌드할 도구가 없습니다. {tool} 설치 후 PATH에 추가하세요</translation>
    </message>
    <message>
        <source>programs cannot be tested for problem {name}</source>
        <translation>{name}번 문제는 반례 찾기를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>the XML passes the limit of {n:,} tags, or of {depth} inside one another</source>
        <translation>XML이 한도(태그 {n:,}개, 중첩 {depth}단계)를 넘습니다</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>명령이 비어 있습니다</translation>
    </message>
    <message>
        <source>the compiler did not finish</source>
        <translation>컴파일러가 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>the file ends before all of its XML tags are closed</source>
        <translation>XML 태그가 모두 닫히기 전에 파일이 끝납니다</translation>
    </message>
    <message>
        <source>the most common mistake</source>
        <translation>가장 흔한 실수</translation>
    </message>
    <message>
        <source>the program does not compile</source>
        <translation>프로그램이 컴파일되지 않습니다</translation>
    </message>
    <message>
        <source>the signal {name}</source>
        <translation>{name} 시그널</translation>
    </message>
    <message>
        <source>the temporary folder cannot be written: {cause}</source>
        <translation>임시 폴더에 쓸 수 없습니다: {cause}</translation>
    </message>
    <message>
        <source>the text is not valid {encoding}</source>
        <translation>올바른 {encoding} 텍스트가 아닙니다</translation>
    </message>
    <message>
        <source>there are more moves than the limit of {n:,}</source>
        <translation>이동이 제한인 {n:,}수보다 많습니다</translation>
    </message>
    <message>
        <source>there is no &lt;Level&gt; with rows in &lt;L&gt; tags</source>
        <translation>&lt;L&gt; 태그로 된 행이 있는 &lt;Level&gt;이 없습니다</translation>
    </message>
    <message>
        <source>there is no encoding named {name!r}</source>
        <translation>{name!r} 인코딩은 없습니다</translation>
    </message>
    <message>
        <source>there is no source code in it</source>
        <translation>소스 코드가 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>there is nothing to crop: every row and column is in use</source>
        <translation>모든 행과 열이 쓰이고 있어 자를 것이 없습니다</translation>
    </message>
    <message>
        <source>this XML tag does not close the one that is open</source>
        <translation>이 XML 태그는 열려 있는 태그와 짝이 맞지 않습니다</translation>
    </message>
    <message>
        <source>this array in a program was read as a 2×2 sea, but may be just two pairs of numbers</source>
        <translation>프로그램 속의 이 배열을 2×2 바다로 읽었지만, 그냥 숫자 두 쌍일 수도 있습니다</translation>
    </message>
    <message>
        <source>this file is in the {name} format, which Tiltfin does not read</source>
        <translation>이 파일은 Tiltfin이 읽지 않는 {name} 형식입니다</translation>
    </message>
    <message>
        <source>this is XML that starts with &lt;{root}&gt;; the only XML that Tiltfin reads is a Sokoban collection (.slc)</source>
        <translation>&lt;{root}&gt; 태그로 시작하는 XML입니다. Tiltfin이 읽는 XML은 소코반 모음 파일(.slc)뿐입니다</translation>
    </message>
    <message>
        <source>this is not a text file but {type}; save it as plain text, or copy the cells</source>
        <translation>텍스트 파일이 아니라 {type} 파일입니다. 일반 텍스트로 저장하거나 칸을 복사하세요</translation>
    </message>
    <message>
        <source>this is not valid XML: {problem}</source>
        <translation>올바른 XML이 아닙니다: {problem}</translation>
    </message>
    <message>
        <source>this is not valid XML; check the quotes, and write &amp; as &amp;amp; and &lt; as &amp;lt;</source>
        <translation>올바른 XML이 아닙니다. 따옴표를 확인하고 &amp;는 &amp;amp;로, &lt;는 &amp;lt;로 적으세요</translation>
    </message>
    <message>
        <source>this level has no rows in &lt;L&gt; tags</source>
        <translation>이 레벨에는 &lt;L&gt; 태그로 된 행이 없습니다</translation>
    </message>
    <message>
        <source>this level has text outside its &lt;L&gt; tags</source>
        <translation>이 레벨의 &lt;L&gt; 태그 밖에 텍스트가 있습니다</translation>
    </message>
    <message>
        <source>this level has {n} {n:row|rows}, but its Height is {height}</source>
        <translation>이 레벨은 {n}행인데 Height는 {height}입니다</translation>
    </message>
    <message>
        <source>{format:capital} cannot hold:</source>
        <translation>{format}에 담을 수 없는 내용:</translation>
    </message>
    <message>
        <source>{headline}.
Your program: {got}
The right answer: {expected}</source>
        <translation>{headline}.
내 프로그램: {got}
정답: {expected}</translation>
    </message>
    <message>
        <source>{level} (continued)</source>
        <translation>{level} (계속)</translation>
    </message>
    <message>
        <source>{n:,} {n:cell differs|cells differ}, marked ≠.</source>
        <translation>{n:,}칸이 다릅니다(≠ 표시).</translation>
    </message>
    <message>
        <source>{name} cannot be started: {cause}</source>
        <translation>실행할 수 없습니다({name}): {cause}</translation>
    </message>
    <message>
        <source>{name} variant</source>
        <translation>{name} 변형</translation>
    </message>
    <message>
        <source>{name}, version {n}</source>
        <translation>{name}, 버전 {n}</translation>
    </message>
    <message>
        <source>{n} of {total} {total:attempt|attempts} first went wrong here:</source>
        <translation>시도 {total}번 중 {n}번이 여기서 처음 어긋났습니다:</translation>
    </message>
    <message>
        <source>{n} solutions</source>
        <translation>풀이 {n}가지</translation>
    </message>
    <message>
        <source>{n} tries on average</source>
        <translation>평균 {n}번 시도</translation>
    </message>
    <message>
        <source>{n} {n:try|tries}</source>
        <translation>{n}번 시도</translation>
    </message>
    <message>
        <source>{text!r} was taken as the title of level {number}, but may be a note, or name another level or the whole file; to be sure, put a Title: line right below each board</source>
        <translation>{text!r}을(를) {number}번 레벨의 제목으로 읽었지만, 메모이거나 다른 레벨 또는 파일 전체의 제목일 수도 있습니다. 확실히 하려면 각 보드 바로 아래에 Title: 줄을 넣으세요</translation>
    </message>
    <message>
        <source>{tile} {arrow}</source>
        <translation>{tile} {arrow}</translation>
    </message>
    <message>
        <source>{title}. {advice}</source>
        <translation>{title}. {advice}</translation>
    </message>
    <message>
        <source>Copied as Sokoban text.</source>
        <translation>소코반 텍스트로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied {n:,} {n:move|moves}.</source>
        <translation>풀이 {n:,}수를 복사했습니다.</translation>
    </message>
    <message>
        <source>Copy Solution</source>
        <translation>풀이 복사</translation>
    </message>
    <message>
        <source>Copy as Sokoban Text</source>
        <translation>소코반 텍스트로 복사</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>그래도 내보내기</translation>
    </message>
    <message>
        <source>Other puzzle types</source>
        <translation>다른 퍼즐</translation>
    </message>
    <message>
        <source>Pack as Sokoban Collection…</source>
        <translation>팩을 소코반 모음 파일로…</translation>
    </message>
    <message>
        <source>The file&apos;s comments and other keys</source>
        <translation>파일의 주석과 그 밖의 키</translation>
    </message>
    <message>
        <source>a Sokoban collection cannot hold a {kind} level</source>
        <translation>소코반 모음 파일에는 {kind} 레벨을 담을 수 없습니다</translation>
    </message>
    <message>
        <source>a board with a size line is read with the judge&apos;s move limit, {n}</source>
        <translation>크기 줄이 있는 보드는 백준의 이동 제한({n}수)으로 읽습니다</translation>
    </message>
    <message>
        <source>in the level {name!r}, {cause}</source>
        <translation>레벨 {name!r}: {cause}</translation>
    </message>
    <message>
        <source>it would not read back: {cause}</source>
        <translation>다시 읽을 수 없는 파일이 됩니다: {cause}</translation>
    </message>
    <message>
        <source>other programs may refuse a level with no wall around it, such as {name!r}</source>
        <translation>{name!r}처럼 벽으로 둘러싸이지 않은 레벨은 다른 프로그램에서 열리지 않을 수 있습니다</translation>
    </message>
    <message>
        <source>the level {name!r} would not read back as text</source>
        <translation>{name!r} 레벨은 텍스트로 쓰면 그대로 다시 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the wall is open here, so a row may be missing or shifted</source>
        <translation>여기서 벽이 뚫려 있습니다. 행이 빠졌거나 밀렸을 수 있습니다</translation>
    </message>
    <message>
        <source>the width of a tab is a guess; write this level with spaces</source>
        <translation>탭의 너비를 짐작해서 읽었습니다. 이 레벨은 공백으로 적어 주세요</translation>
    </message>
    <message>
        <source>there is no Sokoban level with a keeper (@) and a box ($)</source>
        <translation>창고지기(@)와 상자($)가 있는 소코반 레벨이 없습니다</translation>
    </message>
    <message>
        <source>{field} ({n:,} {n:level|levels})</source>
        <translation>{field} (레벨 {n:,}개)</translation>
    </message>
    <message>
        <source>The rules are in this file. Saving it reloads them:
{path}</source>
        <translation>규칙은 이 파일에 있습니다. 저장하면 바로 반영됩니다:
{path}</translation>
    </message>
    <message>
        <source>Ties go to the lowest fish</source>
        <translation>거리가 같을 때 가장 아래 물고기를 고릅니다</translation>
    </message>
    <message>
        <source>Ties within a row do not go to the leftmost fish</source>
        <translation>같은 행에서 가장 왼쪽 물고기를 고르지 않습니다</translation>
    </message>
    <message>
        <source>A puzzle type is a game with your own rules, in one Python file. This writes a small working game, opens it in your editor, and starts a pack to try it in.</source>
        <translation>Python 파일 하나로 나만의 규칙을 가진 퍼즐을 만듭니다. 바로 동작하는 예제 규칙 파일을 만들어 텍스트 편집기로 열고, 시험해 볼 새 팩을 시작합니다.</translation>
    </message>
    <message>
        <source>On a board that is not square, a new position is then taken for a visited one. Number a cell as row * M + column, where M is the count of columns.</source>
        <translation>그러면 정사각형이 아닌 보드에서 새 상태를 이미 방문한 상태로 착각합니다. 열의 개수가 M일 때, 칸 번호는 행 * M + 열로 매기세요.</translation>
    </message>
    <message>
        <source>Two cells get the same number</source>
        <translation>서로 다른 두 칸에 같은 번호가 붙습니다</translation>
    </message>
    <message>
        <source>{what} takes no {word}; it takes: {known}</source>
        <translation>{what}에는 {word} 인자가 없습니다. 쓸 수 있는 인자: {known}</translation>
    </message>
    <message>
        <source>a floor or a wall is not counted; give {tile} the role &quot;item&quot;</source>
        <translation>바닥과 벽은 개수를 세지 않습니다. {tile}의 역할을 &quot;item&quot;으로 바꾸세요</translation>
    </message>
    <message>
        <source>a game needs a floor, and one more tile at least</source>
        <translation>게임에는 바닥 타일과 그 밖의 타일이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>a state&apos;s class needs @dataclass(frozen=True)</source>
        <translation>상태 클래스에는 @dataclass(frozen=True)가 필요합니다</translation>
    </message>
    <message>
        <source>find is given {tile}, which is not in tiles</source>
        <translation>find에 tiles에 없는 타일을 넘겼습니다: {tile}</translation>
    </message>
</context>
</TS>
