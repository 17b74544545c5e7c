% Sceptical default reasoning. An undecided conflict also leaves open whatever it could overturn.
%
% Input:
%   instance(I,R,L)   I is a ground instance of rule or fact R, and concludes the literal L
%   needs(I,C)        C is one of I's conditions
%   default(R)        R admits exceptions
%   fact(R)           R is a default with no conditions and no variables
%   prefer(R,S)       R wins where it conflicts with S
%   opposite(L,M)     M is the negation of L
%   case(R,L,Case)    Case is one way to meet the conditions under which R concludes L
%   supposed(Case,C)  C is one of those conditions
%   reaches(Case,R,L) R concludes L from what Case supposes

contrary(L,M) :- opposite(L,M).
contrary(M,L) :- opposite(L,M).
rivals(R,S,L) :- contrary(L,M), instance(_,R,L), instance(_,S,M).

% What facts and strict rules give by themselves.
certain(L)   :- instance(I,R,L), not default(R), certain(C) : needs(I,C).
overruled(L) :- contrary(L,M), certain(M).
contradiction(L) :- opposite(L,M), certain(L), certain(M).

% R's conditions alone lead to S's, through the rules and the is_a edges.
supposed(Case,L)         :- reaches(Case,R,L), not fact(R).
supposed(Case,is_a(Y,Z)) :- supposed(Case,is_a(_,Y)), certain(is_a(Y,Z)).
leads(R,S,L) :- rivals(R,S,L), contrary(L,M), default(R), reaches(Case,S,M) : case(R,L,Case).

% Which of two rivals wins: a strict rule, then a preferred one, then the more specific one.
prefer(R,T) :- prefer(R,S), prefer(S,T).
beats(R,S,L,strict)    :- rivals(R,S,L), not default(R), default(S).
beats(R,S,L,preferred) :- rivals(R,S,L), default(R), default(S), prefer(R,S).
beats(R,S,L,specific)  :- rivals(R,S,L), default(R), default(S), not prefer(R,S), not prefer(S,R),
                          leads(R,S,L), contrary(L,M), not leads(S,R,M).

% What is possible: it comes from rules that have not lost for good.
may_fire(I)     :- instance(I,_,_), possible(C) : needs(I,C).
may_apply(R,L)  :- instance(I,R,L), may_fire(I).
standing(R,L)   :- may_apply(R,L), not defeated(R,L), not overruled(L).
possible(L)     :- standing(_,L).
possible(L)     :- certain(L).
threatened(S,M) :- beats(R,S,L,_), contrary(L,M), may_apply(R,L).

% Strict rules cannot give way, so where they would clash, the defaults that feed them are in doubt.
forced(R,L)     :- may_apply(R,L), not default(R).
strained(R,S,L) :- forced(R,L), contrary(L,M), forced(S,M).
strained(R,R,clash) :- forced(R,clash).
doubted(L) :- strained(_,_,L), not certain(L).
doubted(C) :- doubted(L), instance(I,R,L), not default(R), may_fire(I), needs(I,C), not certain(C).

% What holds: a rule applies, nothing that could apply beats it, and every rival has lost.
applies(R,L)  :- instance(I,R,L), holds(C) : needs(I,C).
wins(R,L)     :- applies(R,L), not threatened(R,L).
defeated(S,M) :- beats(R,S,L,_), contrary(L,M), wins(R,L).
holds(L) :- certain(L).
holds(L) :- wins(_,L), not overruled(L), not doubted(L), not possible(M) : contrary(L,M).

% The more that holds, the less is possible, and the reverse. So the model in which least holds is unique,
% and it is the one that the solver finds first.
#heuristic holds(L) : instance(_,_,L). [1,false]
#heuristic wins(R,L) : instance(_,R,L). [1,false]

overrides(R,S,L,Why) :- beats(R,S,L,Why), wins(R,L), contrary(L,M), may_apply(S,M).
undecided(R,S,L) :- opposite(L,M), standing(R,L), standing(S,M).
undecided(R,S,L) :- strained(R,S,L), not opposite(_,L).
open(L) :- possible(L), not holds(L).

#show holds/1. #show certain/1. #show wins/2. #show open/1.
#show overrides/4. #show undecided/3. #show contradiction/1.
